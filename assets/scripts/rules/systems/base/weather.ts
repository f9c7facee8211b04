// The altar keeps one weather over the road, as one more answer to a boss's rule.
import { OFFERING, WEATHER_IDS, WEATHERS, type WeatherId } from '../../../data/base/weathers';
import { LEADER, type HeroId } from '../../../data/heroes';
import type { Game, GameState, Refusal, Source } from '../../core';
import { lackingItems, refit, takeItems } from '../../party';
import { unlessBuilt } from './site';

export function weatherRefusal(state: GameState, weather: WeatherId): Refusal | undefined {
  if (!WEATHER_IDS.includes(weather)) return { reason: 'no_such_choice' };
  if (state.base.weather === weather) return { reason: 'same_weather' };
  return unlessBuilt(state.base, 'rain_altar', WEATHERS[weather].level) ?? lackingItems(state, OFFERING);
}

export function callWeather(game: Game, weather: WeatherId): Refusal | undefined {
  const refusal = weatherRefusal(game.state, weather);
  if (refusal) return refusal;

  takeItems(game, OFFERING);
  game.state.base.weather = weather;
  refit(game);
}

/** It holds only while an altar stands that could call it. */
export function weatherSources({ base }: GameState, heroId: HeroId): Source[] {
  const { weather } = base;
  if (!weather || heroId !== LEADER || unlessBuilt(base, 'rain_altar', WEATHERS[weather].level)) return [];
  return [{ kind: 'base', name: `weather.${weather}.name`, perk: { effects: [WEATHERS[weather].effect] } }];
}
