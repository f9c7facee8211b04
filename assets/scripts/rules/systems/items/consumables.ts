import { ITEMS } from '../../../data/items';
import { stageAt, type Game, type Refusal } from '../../core';
import { changeGold, lackingCopies, removeCopies, type Entry } from '../../party';
import { incomeOver } from '../income';
import { gainExp, gainsSince, holdings, winsToNextLevel } from '../leader';
import { drinkTonic } from './tonics';

export function useItem(game: Game, entry: Entry, count: number): Refusal | undefined {
  const { items, road } = game.state;
  const item = ITEMS[entry.item];
  if (item.type !== 'consumable') return { reason: 'cannot_use' };
  const refusal = lackingCopies(entry, count);
  if (refusal) return refusal;
  const bestStage = stageAt(road.highestStage);
  if (item.use.kind === 'exp' && winsToNextLevel(game, bestStage) === Infinity) return { reason: 'nothing_to_learn' };

  const before = holdings(game.state);
  removeCopies(items, entry, count);
  switch (item.use.kind) {
    case 'income':
      changeGold(game, incomeOver(game, item.use.minutes) * count);
      break;
    case 'exp':
      gainExp(game, bestStage, item.use.wins * count);
      break;
    case 'tonic':
      drinkTonic(game, entry.item, item.use.fights * count);
  }
  game.emit?.({ type: 'ItemUsed', item: entry.item, count, gains: gainsSince(game.state, before) });
  game.emit?.({ type: 'ItemsChanged' });
}
