import type { ItemId } from '../../data/items';
import { itemSources } from '../../rules/trade/sources';
import { listed, words } from '../text/words';

/** 'From: Thorn Ridge bosses, the forge'. */
export function itemSourceWords(id: ItemId): string {
  const places = itemSources(id).map((source) => {
    const region = 'region' in source ? words(`region.${source.region}.name`).replace(/^The /, '') : '';
    return words(`source.${source.kind}`, { region });
  });
  return words('source.list', { places: listed(places) });
}
