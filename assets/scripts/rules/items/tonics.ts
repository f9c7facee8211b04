import type { Perk } from '../../data/effects';
import { ITEMS, type ItemId } from '../../data/items';
import type { Game } from '../game';
import type { Source } from '../heroes/perks';
import { refit } from '../road/fighters';
import type { GameState } from '../state';

export function tonicPerk(id: ItemId): Perk | undefined {
  const item = ITEMS[id];
  return item.type === 'consumable' && item.use.kind === 'tonic' ? item.use.perk : undefined;
}

export function tonicSources({ items }: GameState): Source[] {
  return items.tonics.map(({ item }) => ({ name: `item.${item}.name`, perk: tonicPerk(item) ?? {} }));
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
