// The other side of a fight, and its terms. An encounter never changes, so it can be fought any number of times.
import { BOSS_RULES, type BossRuleId } from '../../data/bossRules';
import type { Ward } from '../../data/effects';
import type { FightRules } from '../../data/fightRules';
import type { Enemy } from '../../data/regions/region';
import { BATTLE } from '../../data/tuning';
import { combineBonuses, percentOf } from '../core';
import { movesOf, type Moves } from './moves';
import { strikeMs, type Profile } from './profile';

/** A kind of enemy, at one strength. */
export interface Breed {
  readonly profile: Omit<Profile, 'maxHp'>;
  readonly moves: Moves;
  /** The time between its strikes, if it were alone. */
  readonly loneStrikeMs: number;
  readonly firstCastMs: number;
}

export interface Foe {
  readonly breed: Breed;
  readonly maxHp: number;
}

export interface Encounter {
  /** All of them must fall. A boss stands first. */
  readonly foes: readonly Foe[];
  /** Theirs together. */
  readonly hp: number;
  readonly boss: boolean;
  /** What a summons brings. */
  readonly minion: Breed;
  readonly limitMs: number;
  /** Where it is fought: a gourd is filled on coming to another. */
  readonly chapter: number;
  readonly rules: FightRules;
  readonly bossRules: readonly BossRuleId[];
  /** What a boss's fight was made from. */
  readonly terms?: BossTerms;
}

export interface BossTerms extends Pick<Encounter, 'hp' | 'chapter' | 'rules'> {
  readonly enemy: Enemy;
  /** It comes with no trick and no rule. */
  readonly minion: Enemy;
  readonly attack: number;
  readonly defence: number;
  readonly limitMs?: number;
}

/** In a fight with a pack, each takes its turn, so that the pack strikes as often as one of its kind alone would. */
export function breedOf(
  enemy: Enemy,
  attack: number,
  defence: number,
  packSize: number,
  wards: readonly Ward[] = [],
): Breed {
  const { element, attackSpeed, effects = [] } = enemy;
  const rules = (enemy.rules ?? []).map((id) => BOSS_RULES[id]);
  const trick = enemy.trick ?? rules.find((rule) => rule.trick)?.trick;
  const profile = {
    element,
    attack,
    defence,
    attackSpeed: attackSpeed / packSize,
    critChancePercent: 0,
    critPercent: 100,
    skillBonusPercent: 0,
    skill: trick,
    effects: effects.concat(rules.flatMap((rule) => rule.effects ?? [])),
    bonuses: combineBonuses([]),
  };
  return {
    profile,
    moves: movesOf(profile, wards.concat(rules.flatMap((rule) => rule.wards ?? []))),
    loneStrikeMs: strikeMs({ attackSpeed }),
    firstCastMs: trick?.firstAfterMs ?? 0,
  };
}

export function bossEncounter(terms: BossTerms): Encounter {
  const { enemy, hp, attack, defence, chapter, rules, limitMs = BATTLE.limitMs } = terms;
  const bossRules = enemy.rules ?? [];
  const minion = { ...terms.minion, trick: undefined, rules: undefined };
  const minionWards = bossRules.flatMap((id) => BOSS_RULES[id].minionWards ?? []);
  return {
    foes: [{ breed: breedOf(enemy, attack, defence, 1), maxHp: hp }],
    hp,
    boss: true,
    minion: breedOf(minion, percentOf(attack, BATTLE.minionAttackPercent), defence, 1, minionWards),
    limitMs,
    chapter,
    rules,
    bossRules,
    terms,
  };
}

/** The same fight, but for one rule of its boss. */
export function withoutRule(encounter: Encounter, id: BossRuleId): Encounter {
  const { terms, bossRules } = encounter;
  if (!terms) return encounter;
  return bossEncounter({ ...terms, enemy: { ...terms.enemy, rules: bossRules.filter((other) => other !== id) } });
}

/** What is left of the foes' HP. Summoned minions are no part of it. */
export function foesHp({ foes }: Encounter, enemies: readonly { hp: number }[]): number {
  let total = 0;
  for (let slot = 0; slot < foes.length; slot++) total += enemies[slot].hp;
  return total;
}
