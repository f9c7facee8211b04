import { FEATURES } from '../../../assets/scripts/data/features';
import { ITEM_IDS, ITEMS, type ItemId } from '../../../assets/scripts/data/items';
import { REGION_IDS } from '../../../assets/scripts/data/regions';
import { RECIPE_IDS, RECIPES } from '../../../assets/scripts/data/trade/recipes';
import { wearableOf } from '../../../assets/scripts/rules/party/warehouse/outfits';
import { localOffers, stapleOffers } from '../../../assets/scripts/rules/systems/trade/shrine';
import { gameAt } from '../scenario';

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) < index);

describe('the items', () => {
  it('share no unique effect', () => {
    const uniques = ITEM_IDS.flatMap((id) => wearableOf(id)?.unique ?? []);
    expect(repeated(uniques.map((unique) => JSON.stringify(unique)))).toEqual([]);
  });

  it.each(REGION_IDS)('fill every slot with the set of %s', (region) => {
    const pieces = ITEM_IDS.filter((id) => wearableOf(id)?.set === region);
    expect(pieces.map((id) => ITEMS[id].type)).toEqual(['weapon', 'head', 'body', 'arms', 'legs']);
  });
});

describe('no round of trading makes a profit', () => {
  // Prices only rise with the best stage, so these are the lowest there ever are.
  const { state } = gameAt({ cleared: FEATURES.shrine.opensAtStage });
  const offers = [...stapleOffers(state), ...REGION_IDS.flatMap(localOffers)];
  const worth = (item: ItemId) => ITEMS[item].value;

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
