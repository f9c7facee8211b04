import type { HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { Source } from '../heroes/perks';
import type { GameState } from '../state';

export function wornItems(_state: GameState, _heroId: HeroId): ItemId[] {
  return [];
}

export function gearSources(_state: GameState, _heroId: HeroId): Source[] {
  return [];
}
