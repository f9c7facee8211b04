import type { HeroId } from '../../data/heroes';
import { ITEMS, type ItemId, type Stack } from '../../data/items';
import { RECRUIT_TOKEN } from '../../data/recruit';
import type { Reward } from '../../data/story/reward';
import { STORY } from '../../data/story/tuning';
import type { RecipeId } from '../../data/trade/recipes';
import { prizeGold } from '../daily/prizes';
import { giveExp } from '../duel/party';
import { changeGold } from '../economy/gold';
import type { Game } from '../game';
import { findHero, welcome } from '../heroes/party';
import { addItem, ownedCount } from '../items/warehouse';
import type { GameState } from '../state';

/** A reward, as it would be paid now. */
export interface Payment {
  exp: number;
  gold: number;
  items: Stack[];
  companion?: HeroId;
  recipe?: RecipeId;
}

/** A companion or a pass that the road has brought already is paid in tokens. */
export function paymentOf(
  state: GameState,
  { exp = 0, goldMinutes = 0, items = {}, companion, recipe }: Reward,
): Payment {
  const stacks = (Object.entries(items) as [ItemId, number][]).map(([item, count]) => ({ item, count }));
  const fresh = stacks.filter(({ item }) => ITEMS[item].type !== 'key' || ownedCount(state.items, item) === 0);
  const hasJoined = companion !== undefined && findHero(state, companion) !== undefined;
  if (hasJoined || fresh.length < stacks.length) fresh.push({ item: RECRUIT_TOKEN, count: STORY.tokensForRepeat });
  return {
    exp,
    gold: prizeGold(state, goldMinutes),
    items: fresh,
    companion: hasJoined ? undefined : companion,
    recipe,
  };
}

export function pay(game: Game, reward: Reward): void {
  const payment = paymentOf(game.state, reward);
  giveExp(game, payment.exp);
  changeGold(game, payment.gold);
  for (const stack of payment.items) addItem(game, stack);
  if (payment.companion) welcome(game, payment.companion);
  game.emit?.({ type: 'StoryRewarded', payment });
}
