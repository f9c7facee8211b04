import { DataTable } from '../../data/DataTable';
import type { Fighter } from './arena';
import { NEVER } from './clock';
import type { Moves } from './moves';
import { strikeMs, type Profile } from './profile';
import type { Body } from './record';
import { noStatuses } from './statuses';

/** Where a fighter stands, and what it changes. */
type Post = Pick<Fighter, 'side' | 'slot' | 'maxHp' | 'body' | 'cooldown' | 'ways'>;

/** Field by field and not by spreading, so that every fighter has one layout. */
export function enlist(profile: Omit<Profile, 'maxHp'>, moves: Moves, post: Post): Fighter {
  return {
    side: post.side,
    slot: post.slot,
    maxHp: post.maxHp,
    body: post.body,
    cooldown: post.cooldown,
    ways: post.ways,
    turn: 'strike',
    dueAt: 0,
    unsure: false,
    hp: 0,
    shield: 0,
    strikeAt: 0,
    skillAt: 0,
    secondAt: NEVER,
    statuses: noStatuses(),
    dealt: 0,
    mended: 0,
    firstFellAt: -1,
    element: profile.element,
    beats: DataTable.elements[profile.element].beats,
    attack: profile.attack,
    defence: profile.defence,
    attackSpeed: profile.attackSpeed,
    strikeMs: strikeMs(profile),
    critChancePercent: profile.critChancePercent,
    critPercent: profile.critPercent,
    skillBonusPercent: profile.skillBonusPercent,
    skill: profile.skill,
    effects: profile.effects,
    moves,
    bonuses: profile.bonuses,
  };
}

export function heroBody(profile: Profile, now: number): Body {
  return { hp: profile.maxHp, shield: 0, strikeAt: now + strikeMs(profile), statuses: [] };
}

/** From 0, just cast, to 1, ready. */
export function cooldownProgress({ skill, cooldown }: Fighter, now: number): number {
  return skill ? Math.max(1 - Math.max(cooldown.skillAt - now, 0) / skill.cooldownMs, 0) : 0;
}

/** One who sits a fight out has no HP at all. */
export function takesPart({ maxHp }: Pick<Fighter, 'maxHp'>): boolean {
  return maxHp > 0;
}
