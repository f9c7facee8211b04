import type { HeroId } from '../../data/heroes';
import type { Source } from '../heroes/perks';
import type { GameState } from '../state';

export function leaderSources(_state: GameState, _heroId: HeroId): Source[] {
  return [];
}
