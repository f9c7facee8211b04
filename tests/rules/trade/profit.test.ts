import fc from 'fast-check';
import { dispatch, type GameState } from '../../../assets/scripts/rules';
import { lotsWorth } from '../../../assets/scripts/rules/systems/items/selling';
import { stocked } from '../anyCommand';
import { ITEM_COMMANDS } from '../items/commands';
import { gameAt } from '../scenario';
import { TRADE_COMMANDS } from './commands';

/** The gold in hand, and what the whole bag would sell for. */
function wealth({ gold, items }: GameState): number {
  return gold + lotsWorth(items.entries.map((entry) => ({ entry, count: entry.count })));
}

// Using a consumable is its purpose and not a trade: tables.test.ts holds its price above what it gives.
const trade = fc.oneof(...TRADE_COMMANDS, ...ITEM_COMMANDS).filter(({ type }) => !/^(UseItem|WearBest)/.test(type));

it('makes nobody richer by any run of buying, crafting, enhancing and selling', () => {
  const carriedOut = new Set();
  const property = fc.property(
    fc.integer({ min: 45, max: 810 }),
    fc.array(trade, { minLength: 60 }),
    (cleared, commands) => {
      const game = stocked(gameAt({ cleared, gold: 1e10 }));
      for (const command of commands) {
        const before = wealth(game.state);
        if (!dispatch(game, command)) carriedOut.add(command.type);
        expect(wealth(game.state)).toBeLessThanOrEqual(before);
      }
    },
  );
  fc.assert(property, { seed: 81, numRuns: 30 });
  expect([...carriedOut]).toEqual(expect.arrayContaining(['Buy', 'Craft', 'Enhance', 'SellItem', 'SellValuables']));
});
