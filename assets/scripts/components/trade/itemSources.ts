import type { ItemId } from '../../data/items';
import { itemSources } from '../../rules/systems/trade';
import { listed, words } from '../text/words';

/** 'From: Thorn Ridge bosses, the forge'. */
export function itemSourceWords(id: ItemId): string {
  const places = itemSources(id).map((source) => {
    const region = 'region' in source ? words(`region.${source.region}.name`).replace(/^The /, '') : '';
    const building = 'building' in source ? words(`building.${source.building}.name`) : '';
    return words(`source.${source.kind}`, { region, building });
  });
  return words('source.list', { places: listed(places) });
}
