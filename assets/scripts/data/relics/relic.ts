// What a row of the relics' table is made of.
import type { BossRuleId } from '../bossRules';
import type { Action, Bonuses, Effect, Perk } from '../effects';
import type { LifeChange } from '../lifeRules';
import type { RoleId } from '../roles';

/** The humble are the common and rare heroes, and the grand are the others. */
export type Bearers = 'all' | 'leader' | 'front_row' | 'back_row' | 'last_place' | 'humble' | 'grand' | RoleId;

/** What a relic gives to some of the party. */
export interface Charm {
  to: Bearers;
  perk: Perk;
  /** Its bonuses count once for each element that is in the party. */
  perElement?: true;
}

interface Workings {
  charms?: readonly Charm[];
  life?: LifeChange;
  /** Levels by which it moves the knee. */
  knee?: number;
}

/** What makes it worth more, for the rule of thumb: bosses ahead with these rules, or such heroes in the party. */
export type Suits = { rules: readonly BossRuleId[] } | { heroes: readonly Bearers[] } | 'anyone';

export interface Relic extends Workings {
  /** The best stage from which it can be offered. */
  opensAtStage: number;
  /** The blanks of its line. */
  figures: Readonly<Record<string, number>>;
  suits: Suits;
}

/** The workings are made from the figures, so that the line on screen cannot disagree with them. */
export function relic<Figures extends Record<string, number>>(
  opensAtStage: number,
  figures: Figures,
  suits: Suits,
  workings: (figures: Figures) => Workings,
): Relic {
  return { opensAtStage, figures, suits, ...workings(figures) };
}

export function against(...rules: BossRuleId[]): Suits {
  return { rules };
}

export function among(...heroes: Bearers[]): Suits {
  return { heroes };
}

export function stats(to: Bearers, bonuses: Bonuses): Charm {
  return { to, perk: { bonuses } };
}

export function passive(to: Bearers, occasion: Omit<Effect, 'do'>, ...actions: Action[]): Charm {
  return { to, perk: { effects: [{ ...occasion, do: actions }] } };
}

/** The leader works these, so that they go off once and not five times. They wait while he is down. */
export function every(everyMs: number, ...actions: Action[]): Charm {
  return passive('leader', { on: 'second', everyMs }, ...actions);
}

export function onMeetingBoss(...actions: Action[]): Charm {
  return passive('leader', { on: 'fight_start', when: { if: 'boss' } }, ...actions);
}
