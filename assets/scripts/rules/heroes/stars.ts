import type { HeroId } from '../../data/heroes';
import type { GameState } from '../state';
import type { Source } from './perks';

export function companionSources(_state: GameState, _heroId: HeroId): Source[] {
  return [];
}
