import type { RemedyId } from '../../../data/duel/remedies';
import type { SpeakerId } from '../../../data/story/cast';
import { SPOTS } from '../../../data/story/maps';
import { PRICES, STOCK } from '../../../data/story/shops';
import { STORY } from '../../../data/story/tuning';
import type { Game, GameState, Refusal } from '../../core';
import { addItem, changeGold, lackingGold, ownedCount } from '../../party';
import { goldFor } from '../duel';
import { directionOf } from './cues';
import { presentSpots } from './places';
import type { StoryState } from './state';

export function stockOf({ story }: GameState): readonly RemedyId[] {
  return STOCK[story.place] ?? [];
}

export function shopkeeperOf(story: StoryState): SpeakerId | undefined {
  const talkers = presentSpots(story).flatMap((id) => {
    const spot = SPOTS[id];
    return 'says' in spot ? spot : [];
  });
  return talkers.find(({ says }) => says.some((talk) => directionOf(talk).leadsTo === 'shop'))?.who;
}

export function remedyCost(state: GameState, item: RemedyId): number {
  return goldFor(state, PRICES[item]);
}

export function purchaseRefusal(state: GameState, item: RemedyId): Refusal | undefined {
  if (!stockOf(state).includes(item)) return { reason: 'not_on_offer' };
  if (ownedCount(state.items, item) >= STORY.mostRemedies) return { reason: 'luggage_full' };
  return lackingGold(state, remedyCost(state, item));
}

export function buyRemedy(game: Game, item: RemedyId): Refusal | undefined {
  const refusal = purchaseRefusal(game.state, item);
  if (refusal) return refusal;

  changeGold(game, -remedyCost(game.state, item));
  addItem(game, { item, count: 1 });
}
