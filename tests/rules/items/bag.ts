// A game with things in its bag.
import type { HeroId } from '../../../assets/scripts/data/heroes';
import type { ItemId } from '../../../assets/scripts/data/items';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { outfitOf, wearerOf } from '../../../assets/scripts/rules/party/warehouse/entries';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { gameAt, type Scenario } from '../scenario';

export type Stock = Partial<Record<ItemId, number>>;

export function stock(game: Game, counts: Stock) {
  for (const [item, count] of Object.entries(counts)) addItem(game, { item: item as ItemId, count });
}

/** Wukong and Bajie fight and Nezha waits, with every feature of the bag open. */
export function gameWith(counts: Stock, scenario: Scenario = {}): Game {
  const game = gameAt({ cleared: 100, party: { wukong: 1, bajie: 1 }, bench: ['nezha'], ...scenario });
  stock(game, counts);
  return game;
}

/** Of an unworn entry if there is one. */
export function uidOf({ state: { items } }: Game, item: ItemId): number {
  const entries = items.entries.filter((entry) => entry.item === item);
  return (entries.find((entry) => !wearerOf(items, entry)) ?? entries[0]).uid;
}

export function putOn(game: Game, heroId: HeroId, ...items: ItemId[]) {
  for (const item of items) expect(dispatch(game, { type: 'Wear', heroId, uid: uidOf(game, item) })).toBeUndefined();
}

/** Gives them to the leader, and puts them on him. */
export function wear(game: Game, ...items: ItemId[]) {
  for (const item of items) stock(game, { [item]: 1 });
  putOn(game, 'wukong', ...items);
}

export function outfit({ state }: Game, heroId: HeroId): string[] {
  return outfitOf(state.items, heroId)
    .map(({ item }) => item)
    .sort();
}

/** Each of the party, as 'bajie 34 tiger_fork'. */
export function kitted(game: Game): string[] {
  return game.state.party.map(({ id, level }) => [id, level, ...outfit(game, id)].join(' '));
}

/** An item's entries, as '3', '1 locked' or '1 on bajie'. */
export function stacks({ state: { items } }: Game, item: ItemId): string[] {
  return items.entries
    .filter((entry) => entry.item === item)
    .map((entry) => {
      const wearer = wearerOf(items, entry);
      return [entry.count, entry.locked && 'locked', wearer && `on ${wearer}`];
    })
    .map((parts) => parts.filter(Boolean).join(' '))
    .sort();
}
