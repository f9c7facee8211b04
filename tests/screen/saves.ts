import { HERO_IDS, HEROES } from '../../assets/scripts/data/heroes';
import { createGame, encodeSave, newGame, type Game, type GameState } from '../../assets/scripts/rules';
import { placeAtStage } from '../../assets/scripts/rules/engine/game';
import { newHero } from '../../assets/scripts/rules/party/state';

/** The wall clock when each test begins. */
export const START = Date.UTC(2030, 0, 1, 9);
export const SLOT_A = 'westward-idle.save.a';
export const SLOT_B = 'westward-idle.save.b';

export function stored(state: GameState): Map<string, string> {
  return new Map([[SLOT_A, encodeSave({ serial: 1, savedAt: START, state })]]);
}

/** A stored save of a party that has cleared `cleared` stages, all at one level. */
export function saveWith(
  { cleared = 0, level = 1, gold = 0, stage = cleared + 1, rank = 26 },
  change?: (game: Game) => void,
): Map<string, string> {
  const { state } = newGame(1);
  const joined = HERO_IDS.filter((id) => (HEROES[id].joinsAtStage ?? Infinity) <= cleared).map(newHero);
  state.party = joined.slice(0, 5).map((hero) => ({ ...hero, level }));
  state.bench = joined.slice(5);
  state.gold = gold;
  state.realm.rank = rank;
  state.road = { ...state.road, stage, highestStage: cleared, reached: cleared };
  placeAtStage(state, stage);
  change?.(createGame(state));
  return stored(state);
}
