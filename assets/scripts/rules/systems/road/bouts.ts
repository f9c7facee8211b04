import type { BoutKind } from '../../../data/fightRules';
import type { HeroId } from '../../../data/heroes';
import type { Encounter, Outcome } from '../../combat';
import type { Game, GameState } from '../../core';
import { lineupOver, seat, standsAs, type Bout } from '../../party';

/** What a system says of its kind of bout. The road plays it, in view or not, and then goes on. */
export interface BoutRules {
  encounter(index: number): Encounter;
  /** Who fights it, by place, if not whoever is in the party. */
  party?(state: GameState): HeroId[];
  /** It may name a bout that is to follow. */
  end(game: Game, index: number, outcome: Outcome): Bout | undefined;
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

/** Those who would fight a bout, unless they stand on the field already. */
export function standInsFor(game: Readonly<Game>, bout: Bout): HeroId[] | undefined {
  const party = rulesOfBout(game, bout).party?.(game.state);
  return party && !standsAs(game.state, party) ? party : undefined;
}

/** Before any fight begins, a party that stood down for the last one takes its places again. */
export function recallResting(game: Game): void {
  const { state } = game;
  const { resting } = state.fight;
  if (!resting) return;
  delete state.fight.resting;
  seat(game, lineupOver(state, resting));
}
