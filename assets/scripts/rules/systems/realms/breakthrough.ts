// 渡劫: a rank is won in a fight or two, which can be tried at any time and cost nothing.
import { RANKS, type Rank } from '../../../data/realms';
import type { Outcome } from '../../combat';
import type { Game, GameState, Refusal } from '../../core';
import type { Bout } from '../../party';
import { startBout } from '../road';
import { nextRank, realmKnee } from './ranks';
import { boutsFor } from './tribulations';

/** The rank that the fight on the field is for, if it is a breakthrough. */
export function rankAtStake({ fight: { bout } }: GameState): Rank | undefined {
  return bout ? RANKS[bout.index] : undefined;
}

export function breakthroughRefusal(state: GameState): Refusal | undefined {
  if (!nextRank(state)) return { reason: 'last_realm' };
  const { bout, endedAt, sequel } = state.fight;
  if (sequel ?? (bout && endedAt === null)) return { reason: 'bout_under_way' };
}

export function tryBreakthrough(game: Game): Refusal | undefined {
  const refusal = breakthroughRefusal(game.state);
  if (refusal) return refusal;
  startBout(game, { kind: 'breakthrough', index: game.state.realm.rank + 1 });
}

export function endBreakthrough(game: Game, rank: number, outcome: Outcome): undefined {
  const { realm, totals } = game.state;
  if (outcome !== 'won') {
    game.emit?.({ type: 'BreakthroughLost', cause: outcome });
    return;
  }
  realm.leastKnee = realmKnee(game.state);
  realm.rank = rank;
  realm.aids = { cores: 0, pills: 0 };
  totals.breakthroughs += 1;
  game.emit?.({ type: 'BrokeThrough' });
}

export function endFirstFight(game: Game, rank: number, outcome: Outcome): Bout | undefined {
  const bouts = boutsFor(rank);
  if (outcome === 'won' && bouts.length > 1) return bouts[1];
  endBreakthrough(game, rank, outcome);
}
