import type { HeroId } from '../../../assets/scripts/data/heroes';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import type { Arrival } from '../../../assets/scripts/rules/systems/recruit/recruiting';
import { eventsOf, gameAt, only } from '../scenario';

const FIRST_FIVE = { wukong: 40, tang_monk: 31, hunter_liu: 32, earth_god: 33, bajie: 34 };

/** A full party that has just opened recruiting. */
export function atTheInn({ tokens = 0, seed = 1, bench = [] as HeroId[] } = {}): Game {
  const game = gameAt({ stage: 47, party: FIRST_FIVE, bench, seed });
  if (tokens > 0) addItem(game, { item: 'recruit_token', count: tokens });
  return game;
}

export function recruited(game: Game, draws: number, times = 1): Arrival[] {
  const events = eventsOf(game, () => {
    for (let done = 0; done < times; done++) dispatch(game, { type: 'Recruit', draws });
  });
  return only('Recruited', events).flatMap(({ arrivals }) => arrivals);
}
