import type { ItemId } from '../../../data/items';
import type { Game, GameState, Source } from '../../core';
import { refit, tonicPerk } from '../../party';

export function tonicSources({ items }: GameState): Source[] {
  return items.tonics.map(({ item }) => ({ kind: 'tonics', name: `item.${item}.name`, perk: tonicPerk(item) ?? {} }));
}

/** More of the same lasts longer, and is no stronger. */
export function drinkTonic({ state }: Game, item: ItemId, fights: number): void {
  const { tonics } = state.items;
  const working = tonics.find((tonic) => tonic.item === item);
  if (working) working.fightsLeft += fights;
  else tonics.push({ item, fightsLeft: fights });
}

/** After each fight. */
export function spendTonics(game: Game): void {
  const { items } = game.state;
  if (items.tonics.length === 0) return;
  for (const tonic of items.tonics) tonic.fightsLeft -= 1;
  if (items.tonics.some(({ fightsLeft }) => fightsLeft === 0)) {
    items.tonics = items.tonics.filter(({ fightsLeft }) => fightsLeft > 0);
    refit(game);
  }
  game.emit?.({ type: 'TonicsSpent' });
}
