import type { Game } from '../../assets/scripts/rules';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

async function atTheLantern(change?: (game: Game) => void) {
  const game = await Sitting.open({ storage: saveWith({ cleared: 46, level: 5 }, change) });
  game.tap('InnTab');
  game.tap('InnPanel/recruit');
  game.watch(300);
  return game;
}

it('shows both sets of odds, the guarantees and what is missing', async () => {
  const game = await atTheLantern();
  expect(['legend/Base', 'legend/Overall', 'EpicWithin', 'LegendWithin'].map((path) => game.text(path))).toEqual([
    '2%',
    '3.15%',
    'Epic or better in 10',
    'A legend within 50',
  ]);
  expect(game.texts('Buttons/Caption')).toEqual(['Recruit ×1\nFree: 3 left', 'Recruit ×10\nNeed 7 more']);
  game.tap('Draw10');
  expect([game.state.totals.recruited, game.shows('Arrival1')]).toEqual([0, false]);
});

it('reveals a new legend in a moment that a tap sends away, and then opens the hero on a tap', async () => {
  const game = await atTheLantern(({ state }) => (state.recruit.sinceLegend = 49));
  game.tap('Draw1');
  expect(game.shows('StageCaption')).toBe(false);
  game.watch(1000);
  expect([game.text('LoneArrival/Word'), game.text('LegendWithin')]).toEqual(['New', 'A legend within 50']);
  expect(game.text('StageCaption')).toMatch(/^Legend /);
  expect([game.text('Moment/Name'), game.frameName('Moment/Picture')]).toEqual([
    game.text('LoneArrival/Name'),
    'grand',
  ]);
  game.tap('LoneArrival');
  expect([game.shows('Moment'), game.shows('HeroPopup')]).toEqual([false, false]);
  game.tap('LoneArrival');
  expect(game.text('HeroPopup/Name')).toBe(game.text('LoneArrival/Name'));
});

it('reveals ten at once, and has the lantern back on the next visit', async () => {
  const game = await atTheLantern((saved) => addItem(saved, { item: 'recruit_token', count: 9 }));
  game.tap('Draw10');
  game.watch(2000);
  // The horse was on the bench already.
  expect(game.texts('Night/Mark/Word').filter((mark) => mark === 'New')).toHaveLength(game.state.bench.length - 1);
  expect([game.all('Night/Portrait').length, game.text('Tokens')]).toEqual([10, 'Recruit Token ×2']);
  game.tap('RecruitPopup/Close');
  game.tap('InnPanel/recruit');
  expect([game.shows('Arrival1'), game.all('Lantern')[0].scale.x]).toEqual([false, 1]);
});
