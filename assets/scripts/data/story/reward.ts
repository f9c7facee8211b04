import type { PieceId } from '../duel/equipment';
import type { HeroId } from '../heroes';
import type { ItemId } from '../items';
import type { RecipeId } from '../trade/recipes';

export interface Reward {
  exp?: number;
  /** Gold, in minutes of the road's income, so that it keeps its worth. */
  goldMinutes?: number;
  items?: Partial<Record<ItemId, number>>;
  /** A weapon or armour for the story's battles. */
  piece?: PieceId;
  companion?: HeroId;
  recipe?: RecipeId;
}
