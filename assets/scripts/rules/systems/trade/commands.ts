import type { ItemId, Stack } from '../../../data/items';
import type { RecipeId } from '../../../data/trade/recipes';
import { unlessOpen, type Handlers } from '../../core';
import { craft } from './forge';
import { buy, type BuyAmount } from './shrine';

export type TradeCommand = { type: 'Craft'; recipe: RecipeId } | { type: 'Buy'; item: ItemId; amount: BuyAmount };
export type TradeReason = 'recipe_unknown' | 'recipe_untaught' | 'not_on_offer';
export type TradeEvent = { type: 'Crafted'; made: Stack } | { type: 'Bought'; bought: Stack };

export const TRADE_HANDLERS: Handlers<TradeCommand> = {
  Craft: (game, { recipe }) => unlessOpen(game.state, 'forge') ?? craft(game, recipe),
  Buy: (game, { item, amount }) => unlessOpen(game.state, 'shrine') ?? buy(game, item, amount),
};
