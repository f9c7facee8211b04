import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURES } from '../../../assets/scripts/data/features';
import { ITEM_IDS, ITEMS, type ItemId } from '../../../assets/scripts/data/items';
import { LOCKS } from '../../../assets/scripts/data/locks';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { TEXTS } from '../../../assets/scripts/data/text';
import { RECIPE_IDS, RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { wearableOf } from '../../../assets/scripts/rules/items/outfits';
import { sellingPrice } from '../../../assets/scripts/rules/items/selling';
import { lootTable } from '../../../assets/scripts/rules/trade/lootTables';
import { localOffers, stapleOffers } from '../../../assets/scripts/rules/trade/shrine';
import { itemSources } from '../../../assets/scripts/rules/trade/sources';
import { ASSETS_DIR } from '../../../tools/creator/assetFiles';
import { gameAt } from '../scenario';

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) < index);

describe('the items', () => {
  it('can each be obtained', () => {
    expect(ITEM_IDS.filter((id) => itemSources(id).length === 0)).toEqual([]);
  });

  it('include no key without a lock', () => {
    const keys = Object.values(LOCKS).flatMap(({ key }) => key?.item ?? []);
    expect(ITEM_IDS.filter((id) => ITEMS[id].type === 'key')).toEqual(keys);
  });

  it('each have a picture', () => {
    const atlas = readFileSync(join(ASSETS_DIR, 'resources/atlases/items.plist'), 'utf8');
    expect(ITEM_IDS.filter((id) => !atlas.includes(`<key>${id}.png</key>`))).toEqual([]);
  });

  it('each have a name of their own, short enough for a row', () => {
    const names = ITEM_IDS.flatMap((id) => [TEXTS.zh[`item.${id}.name`], TEXTS.en[`item.${id}.name`]]);
    expect([...repeated(names), ...names.filter((name) => name.length > 18)]).toEqual([]);
  });

  it('share no unique effect', () => {
    const uniques = ITEM_IDS.flatMap((id) => wearableOf(id)?.unique ?? []);
    expect(repeated(uniques.map((unique) => JSON.stringify(unique)))).toEqual([]);
  });

  it.each(REGION_IDS)('fill every slot with the set of %s', (region) => {
    const pieces = ITEM_IDS.filter((id) => wearableOf(id)?.set === region);
    expect(pieces.map((id) => ITEMS[id].type)).toEqual(['weapon', 'head', 'body', 'arms', 'legs']);
  });
});

it('asks in no recipe for a material that has not dropped by its region', () => {
  const early = RECIPE_IDS.filter((id) => {
    const regions = REGION_IDS.slice(0, REGION_IDS.indexOf(RECIPES[id].region) + 1);
    const found = regions.flatMap((region) => lootTable(region, false).all.map(({ item }) => item));
    return RECIPES[id].materials.some(({ item }) => !found.includes(item));
  });
  expect(early).toEqual([]);
});

describe('no round of trading makes a profit', () => {
  // Prices only rise with the best stage, so these are the lowest there ever are.
  const { state } = gameAt({ cleared: FEATURES.shrine.opensAtStage });
  const offers = [...stapleOffers(state), ...REGION_IDS.flatMap(localOffers)];
  const worth = (item: ItemId) => sellingPrice({ item, level: 0 });

  it('since every purchase costs more than it sells for', () => {
    expect(offers.filter(({ item, price }) => price <= worth(item))).toEqual([]);
  });

  it('since every recipe uses up more worth than it makes', () => {
    const gainful = RECIPE_IDS.filter((id) => {
      const { materials, gold, makes } = RECIPES[id];
      return makes * worth(id) >= materials.reduce((sum, { item, count }) => sum + count * worth(item), gold);
    });
    expect(gainful).toEqual([]);
  });

  it('since nothing that is used up for gold or drops can be bought or made', () => {
    const paying = ITEM_IDS.filter((id) => {
      const item = ITEMS[id];
      if (item.type !== 'consumable') return false;
      const { gold, bounty, drop } = (item.use.kind === 'tonic' && item.use.perk.bonuses) || {};
      return item.use.kind === 'income' || gold || bounty || drop;
    });
    const traded = [...offers.map(({ item }) => item), ...RECIPE_IDS];
    expect(paying).toEqual(['red_packet', 'treasure_bowl', 'lucky_incense']);
    expect(paying.filter((id) => traded.includes(id))).toEqual([]);
  });
});
