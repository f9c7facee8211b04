// The effects that a fight is seen by. `EffectLayer` plays them.
import type { BossRuleId } from '../bossRules';
import type { HeroId } from '../heroes';
import type { CastLook } from './casts';
import { IMMORTAL_LOOKS } from './immortals';
import { MENACE_LOOKS } from './menaces';
import { PILGRIM_LOOKS } from './pilgrims';
import type { RuleLook } from './signs';
import { WARD_LOOKS } from './wards';
import { WAYFARER_LOOKS } from './wayfarers';

export { blow, HERO_WEAPONS } from './blows';
export type { WeaponId } from './blows';
export type { CastLook } from './casts';
export { COMMON, FAMILIES } from './families';
export { PAIRING_LOOKS, PAIRING_WAITS_MS } from './pairings';
export type { Answer, RuleLook } from './signs';
export { BLOW_LANDS_MS, CAST_LANDS_MS } from './strokes';
export type { Mark, Stroke, Visual } from './strokes';

export const EFFECT_SHEET = 'effects/fight';

export const SKILL_LOOKS: Record<HeroId, CastLook> = { ...PILGRIM_LOOKS, ...WAYFARER_LOOKS, ...IMMORTAL_LOOKS };
export const RULE_LOOKS: Record<BossRuleId, RuleLook> = { ...WARD_LOOKS, ...MENACE_LOOKS };
