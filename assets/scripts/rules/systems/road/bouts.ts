import type { BoutKind } from '../../../data/fightRules';
import type { Encounter, Outcome } from '../../combat';
import type { Game } from '../../core';
import type { Bout } from '../../party';

/** What a system says of its kind of bout. The road plays it, in view or not, and then goes on. */
export interface BoutRules {
  encounter(index: number): Encounter;
  end(game: Game, index: number, outcome: Outcome): void;
}

declare module '../../core/game' {
  interface Hooks {
    bouts: Partial<Record<BoutKind, BoutRules>>;
  }
}

export function rulesOfBout({ hooks }: Readonly<Game>, { kind }: Bout): BoutRules {
  const [rules] = hooks.bouts.flatMap((bouts) => bouts[kind] ?? []);
  return rules;
}
