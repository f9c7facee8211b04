// The other side of a fight, and its terms. An encounter never changes, so it can be fought any number of times.
import type { FightRules } from '../../data/fightRules';
import type { Enemy } from '../../data/regions/region';
import { combineBonuses } from '../core';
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
}

/** In a fight with a pack, each takes its turn, so that the pack strikes as often as one of its kind alone would. */
export function breedOf(enemy: Enemy, attack: number, defence: number, packSize: number): Breed {
  const { element, attackSpeed, trick, effects = [] } = enemy;
  const profile = {
    element,
    attack,
    defence,
    attackSpeed: attackSpeed / packSize,
    critChancePercent: 0,
    critPercent: 100,
    skillBonusPercent: 0,
    skill: trick,
    effects,
    bonuses: combineBonuses([]),
  };
  return {
    profile,
    moves: movesOf(profile),
    loneStrikeMs: strikeMs({ attackSpeed }),
    firstCastMs: trick?.firstAfterMs ?? 0,
  };
}

/** What is left of the foes' HP. Summoned minions are no part of it. */
export function foesHp({ foes }: Encounter, enemies: readonly { hp: number }[]): number {
  let total = 0;
  for (let slot = 0; slot < foes.length; slot++) total += enemies[slot].hp;
  return total;
}
