import fc from 'fast-check';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { RECIPE_IDS } from '../../../assets/scripts/data/trade/recipes';
import type { Command } from '../../../assets/scripts/rules';
import type { BuyAmount } from '../../../assets/scripts/rules/systems/trade/shrine';

const item = fc.oneof(fc.constantFrom('realm_pill', 'forge_stone', 'old_ginger'), fc.constantFrom(...ITEM_IDS));
const amount = fc.constantFrom(1, 10, 'max', 0, -1, 0.5) as fc.Arbitrary<BuyAmount>;

/** Every command of the feature, sensible or not, for the property tests. */
export const TRADE_COMMANDS: fc.Arbitrary<Command>[] = [
  fc.record({ type: fc.constant('Craft'), recipe: fc.constantFrom(...RECIPE_IDS) }),
  fc.record({ type: fc.constant('Buy'), item, amount }),
];
