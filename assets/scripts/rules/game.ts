import { LEADER } from '../data/heroes';
import { newBaseState } from './base/state';
import { copyJson } from './copy';
import { newDailyState } from './daily/state';
import { newDuelState } from './duel/state';
import { newSitting } from './economy/income';
import type { GameEvent } from './events';
import { newGuideState } from './guide/state';
import { newHero } from './heroes/party';
import { sumBonuses, type BonusTotals } from './heroes/perks';
import { profilesOf } from './heroes/profile';
import { newItemState } from './items/state';
import { newLeaderState } from './leader/state';
import { newStreams } from './random';
import { newRealmState } from './realms/state';
import { newRecruitState } from './recruit/state';
import { lineUp, newFight, refit, type Fighter } from './road/fighters';
import { stageAt, type Stage } from './road/stages';
import type { GameState } from './state';
import { newStoryState } from './story/state';
import { totalsOf } from './totals';
import { newTradeState } from './trade/state';
import { newWildsState } from './wilds/state';

/** A state, and what is derived from it. Only the state is saved. */
export interface Game {
  readonly state: GameState;
  heroes: Fighter[];
  enemies: Fighter[];
  /** Of the fight under way, or just over. */
  stage: Readonly<Stage>;
  /** Summed over the party, for those that count for all of it. */
  bonuses: Readonly<BonusTotals>;
  /** Whether the leader's armour can turn an enemy into a sheep. */
  motley: boolean;
  /** Call it as `game.emit?.({…})`: with no listener, the event is never even built. */
  emit?: (event: GameEvent) => void;
}

export function createGame(state: GameState): Game {
  const game: Game = {
    state,
    heroes: [],
    enemies: [],
    stage: stageAt(state.fight.stage),
    bonuses: sumBonuses([]),
    motley: false,
    emit: undefined,
  };
  refit(game);
  lineUp(game);
  return game;
}

/** A game that shares nothing with this state, and plays faster than one made straight from a save. */
export function copyGame(state: GameState): Game {
  return createGame(copyJson(state));
}

/** The leader alone, at the first stage. */
export function newGame(seed: number): Game {
  const state: GameState = {
    now: 0,
    random: newStreams(seed),
    gold: 0,
    goldHundredths: 0,
    party: [newHero(LEADER)],
    bench: [],
    autoTrain: false,
    road: { stage: 1, highestStage: 0, reached: 0, winsAtHighest: 0, holding: false, wall: null, bossesBeatenAt: [] },
    fight: newFight([], 1, 0),
    presence: newSitting(0),
    awayReport: null,
    totals: totalsOf(() => 0),
    realm: newRealmState(),
    items: newItemState(),
    trade: newTradeState(),
    recruit: newRecruitState(),
    leader: newLeaderState(),
    daily: newDailyState(),
    guide: newGuideState(),
    story: newStoryState(),
    duel: newDuelState(),
    wilds: newWildsState(),
    base: newBaseState(),
  };
  state.fight = newFight(profilesOf(state), 1, 0);
  return copyGame(state);
}
