// 渡劫: a rank is won in a fight, which can be tried at any time and costs nothing.
import { USUAL_RULES } from '../../../data/fightRules';
import { FOE_ATTACK_PERCENT, RANKS, READINESS, type Rank } from '../../../data/realms';
import { TRIBULATIONS } from '../../../data/tribulations';
import { bossEncounter, newTrial, playFight, type Encounter, type Fighter, type Outcome } from '../../combat';
import { FairDice, percentOf, stageAt, stageHpAt, type Game, type GameState, type Refusal } from '../../core';
import { startBout } from '../road';
import { nextRank, realmKnee } from './ranks';

function encounterOf({ realm, foeStage }: Rank): Encounter {
  const foe = TRIBULATIONS[realm];
  const { chapter } = stageAt(foeStage);
  const attack = percentOf(stageAt(foeStage).attack, FOE_ATTACK_PERCENT);
  const rules = { ...USUAL_RULES, fillsGourd: true };
  const hp = stageHpAt(foeStage, true);
  return bossEncounter({ enemy: foe, minion: foe, hp, attack, defence: foe.defence, chapter, rules });
}

const built: Encounter[] = [];

/** The fight for a rank. */
export function tribulationOf(rank: number): Encounter {
  return built[rank] ?? (built[rank] = encounterOf(RANKS[rank]));
}

/** The rank that the fight on the field is for, if it is a breakthrough. */
export function rankAtStake({ fight: { bout } }: GameState): Rank | undefined {
  return bout?.kind === 'breakthrough' ? RANKS[bout.index] : undefined;
}

export function breakthroughRefusal(state: GameState): Refusal | undefined {
  if (!nextRank(state)) return { reason: 'last_realm' };
  if (state.fight.bout && state.fight.endedAt === null) return { reason: 'bout_under_way' };
}

export function tryBreakthrough(game: Game): Refusal | undefined {
  const refusal = breakthroughRefusal(game.state);
  if (refusal) return refusal;
  startBout(game, { kind: 'breakthrough', index: game.state.realm.rank + 1 });
}

export function endBreakthrough(game: Game, rank: number, outcome: Outcome): void {
  const { realm, totals } = game.state;
  if (outcome !== 'won') return game.emit?.({ type: 'BreakthroughLost', cause: outcome });
  realm.leastKnee = realmKnee(game.state);
  realm.rank = rank;
  realm.aids = { cores: 0, pills: 0 };
  totals.breakthroughs += 1;
  game.emit?.({ type: 'BrokeThrough' });
}

/** The heroes are enlisted afresh whenever their stats change, so what was found for one list of them stays true. */
const judged = new WeakMap<readonly Fighter[], { rank: number; wins: number }>();

/** Of `READINESS.trials` trial fights for the next rank. They use dice of their own, and so foretell nothing. */
export function trialWins({ state, heroes }: Readonly<Game>): number {
  const rank = state.realm.rank + 1;
  const known = judged.get(heroes);
  if (known?.rank === rank) return known.wins;
  let wins = 0;
  for (let seed = 0; seed < READINESS.trials && rank < RANKS.length; seed++) {
    const encounter = tribulationOf(rank);
    if (playFight(newTrial(heroes, encounter), encounter, new FairDice(seed), Infinity) === 'won') wins += 1;
  }
  judged.set(heroes, { rank, wins });
  return wins;
}

export function isReadyToBreakThrough(game: Readonly<Game>): boolean {
  return !breakthroughRefusal(game.state) && trialWins(game) >= READINESS.leastWins;
}
