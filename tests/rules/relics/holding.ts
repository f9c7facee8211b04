import type { RelicId } from '../../../assets/scripts/data/relics';
import { advance, createGame, type Game } from '../../../assets/scripts/rules';
import { placeAtStage } from '../../../assets/scripts/rules/engine/game';
import { gameAt, type Scenario } from '../scenario';

export const FIVE = { bajie: 1, earth_god: 1, wukong: 1, tang_monk: 1, hunter_liu: 1 };

export function fiveAt(level: number) {
  return Object.fromEntries(Object.keys(FIVE).map((id) => [id, level]));
}

/** At the start of a fight, with every offer settled. */
export function holding(held: RelicId[], scenario: Scenario): Game {
  const { state, dice } = gameAt(scenario);
  state.relics = { held, offer: [], settled: 99 };
  placeAtStage(state, state.road.stage);
  if (scenario.sheltered) for (const body of state.fight.heroes) body.shield = 1e300;
  return createGame(state, dice);
}

/** With its first offer drawn. */
export function owed(scenario: Scenario): Game {
  const game = gameAt({ party: FIVE, ...scenario });
  advance(game, 0);
  return game;
}
