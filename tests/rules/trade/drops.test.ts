import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core/stages';
import { isGear } from '../../../assets/scripts/rules/party/warehouse/outfits';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { dropsOf, rollDrops } from '../../../assets/scripts/rules/systems/trade/drops';
import { gameAt, HOUR, MINUTE, only, reloaded, watch } from '../scenario';

const farming = (stage: number) => gameAt({ stage, cleared: 60, party: { wukong: 300 }, holding: true });
const gearOf = ({ state }: Game) => state.items.entries.filter(({ item }) => isGear(item));

function dropsFromSearches(count: number, dropBonus: number) {
  const game = farming(55);
  game.bonuses = { ...game.bonuses, drop: dropBonus };
  for (let search = 0; search < count; search++) rollDrops(game, stageAt(55), 'swept');
  return game.state.totals.drops;
}

it('drops nothing before the first boss, who gives the Tiger Fork', () => {
  const game = gameAt({ party: { wukong: 100 } });
  const events = watch(game, MINUTE);
  const [first] = only('ItemGained', events);
  expect(first.item).toBe('tiger_fork');
  expect(first.at).toBe(only('BattleWon', events).find(({ stage }) => stage === 10).at);
});

it('gives a piece of gear on the first clearing of every boss', () => {
  const without = Array.from({ length: 81 }, (_, chapter) => (chapter + 1) * 10).filter((id) => {
    const game = gameAt({ cleared: id });
    rollDrops(game, stageAt(id), 'first');
    return gearOf(game).length === 0;
  });
  expect(without).toEqual([]);
});

it('gives gear on the 200th win without any, and counts down to it', () => {
  const game = farming(55);
  game.state.trade = { searchAt: HOUR, winsWithoutGear: 198 };
  const winOnce = () => {
    const { wins } = game.state.totals;
    while (game.state.totals.wins === wins) advance(game, 100);
    return [gearOf(game).length, dropsOf(game, stageAt(55)).winsToGear];
  };
  expect([winOnce(), winOnce()]).toEqual([
    [0, 1],
    [1, 200],
  ]);
});

it('gives some forty drops in an hour of the quickest wins', () => {
  const game = farming(55);
  advance(game, HOUR);
  expect(game.state.totals.wins).toBeGreaterThan(1000);
  expect(game.state.totals.drops).toBeGreaterThan(30);
  expect(game.state.totals.drops).toBeLessThan(60);
});

it('searches every win of a sweep, however soon after the last search', () => {
  const game = farming(55);
  game.state.trade.searchAt = HOUR;
  expect(dispatch(game, { type: 'Sweep', stage: 55, tickets: 6 })).toBeUndefined();
  expect(game.state.totals.drops).toBeGreaterThan(10);
});

it.each([
  [0, 990],
  [100, 1980],
  [400, 4950],
])('with a drop bonus of %i%%, finds about %i things in 3,000 searches', (bonus, expected) => {
  expect(Math.abs(dropsFromSearches(3000, bonus) - expected)).toBeLessThan(90);
});

it('drops each item about as often as it says', () => {
  const game = farming(55);
  const { chancePercent } = dropsOf(game, stageAt(55)).items.find(({ item }) => item === 'forge_stone');
  for (let search = 0; search < 5000; search++) rollDrops(game, stageAt(55), 'swept');
  expect(chancePercent).toBeCloseTo(9.1, 1);
  expect(Math.abs(countOf(game.state, 'forge_stone') - 455)).toBeLessThan(60);
});

it('keeps trophies for bosses, and each set for its region', () => {
  const drops = (id: number, item: string) => dropsOf(farming(1), stageAt(id)).items.some((drop) => drop.item === item);
  expect([drops(99, 'bone_mask'), drops(100, 'bone_mask')]).toEqual([false, true]);
  expect([drops(90, 'crescent_spade'), drops(91, 'crescent_spade')]).toEqual([false, true]);
});

it('drops the same things across a save and a reload', () => {
  const [whole, halves] = [farming(60), farming(60)];
  advance(whole, 10 * MINUTE);
  advance(halves, 5 * MINUTE + 7);
  const resumed = reloaded(halves);
  advance(resumed, 5 * MINUTE - 7);
  expect(resumed.state).toEqual(whole.state);
});
