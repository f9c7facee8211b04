import { STORY } from '../../../data/story/tuning';
import { MINUTE_MS, SECOND_MS } from '../../../data/tuning';
import type { GameState } from '../../core';
import { prizeGold } from '../income';

export function goldFor(state: GameState, price: number): number {
  return price * Math.ceil((prizeGold(state, 1) * STORY.priceSeconds * SECOND_MS) / MINUTE_MS);
}
