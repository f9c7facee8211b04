import { ITEM_IDS } from '../../assets/scripts/data/items';
import { LANGUAGES, TEXTS } from '../../assets/scripts/data/text';
import { catchUp, dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { addItem, ownedCount } from '../../assets/scripts/rules/party/warehouse/stock';
import { keptGame } from '../rules/save/keptSaves';
import { HOUR } from '../rules/scenario';
import { saveWith, stored } from './saves';
import { clock, Sitting } from './Sitting';
import { front, showing } from './tour/boxes';
import { textFaults } from './tour/textFaults';
import { openKept } from './visits';

const UNITS = { K: 1e3, M: 1e6, B: 1e9 };

/** Whether a figure such as '-96.1M' is the value, cut to the digits shown. */
function stands(figure: string, value: number): boolean {
  const [, sign, digits, decimals = '', unit] = /^([+-]?)([\d,]+)(?:\.(\d+))?([KMB])?/.exec(figure);
  const step = (UNITS[unit] ?? 1) / 10 ** decimals.length;
  return Number(sign + digits.replaceAll(',', '') + decimals) === Math.trunc(value / step);
}

function bagChanges(before: GameState, after: GameState): Map<string, number> {
  const change = (item) => ownedCount(after.items, item) - ownedCount(before.items, item);
  return new Map(ITEM_IDS.filter(change).map((item) => [TEXTS.en[`item.${item}.name`], change(item)]));
}

async function comeBack({ state }: Game, awayMs: number) {
  clock.now += awayMs;
  const sitting = await Sitting.open({ storage: stored(state) });
  sitting.watchUntil(() => sitting.shows('OfflineRewardPopup'));
  return sitting;
}

function rebornWithEveryAutomatic(): Game {
  const game = keptGame('format-2-stage-810');
  dispatch(game, { type: 'SetAutoSell', filter: { valuables: true, gearUpTo: 'rare' } });
  expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
  return game;
}

describe('welcome back', () => {
  it.each([
    ['one absence', 0],
    ['an absence added to an unseen one', HOUR],
  ])('adds up to the change in purse, road and bag after %s', async (_what, unseenMs) => {
    const game = rebornWithEveryAutomatic();
    const before = structuredClone(game.state);
    catchUp(game, unseenMs);
    const sitting = await comeBack(game, 2 * HOUR);
    const after = sitting.state;
    const text = (path: string) => sitting.text(`OfflineRewardPopup/${path}`);

    const [passive, battle, sold] = ['passiveGold', 'battleGold', 'saleGold'].map(
      (id) => after.totals[id] - before.totals[id],
    );
    const purse = after.gold - before.gold;
    const rows = {
      Total: purse,
      'Passive/Value': passive,
      'Battle/Value': battle,
      'Sold/Value': sold,
      'Training/Value': purse - passive - battle - sold,
    };
    expect(Object.keys(rows).filter((path) => !stands(text(path), rows[path]))).toEqual([]);
    expect(after.road.reached).toBeGreaterThan(100);
    expect(text('Progress/Value')).toBe(`+${after.road.reached}`);

    const changes = bagChanges(before, after);
    const [names, counts] = ['Name', 'Count'].map((label) => sitting.texts(`OfflineRewardPopup/${label}`));
    expect(names.slice().sort()).toEqual([...changes.keys()].sort());
    expect(names.filter((name, index) => !stands(counts[index], changes.get(name)))).toEqual([]);
    expect(['Gained', 'Used'].filter((group) => sitting.shows(group))).toEqual(['Gained', 'Used']);
  });

  it('shows the cores won and the wall, and no row for what did not happen', async () => {
    const storage = saveWith({ cleared: 8, level: 12 });
    clock.now += HOUR;
    const sitting = await Sitting.open({ storage });
    expect(sitting.texts('Cores/Name')).toEqual([TEXTS.en['item.core_tang_frontier.name']]);
    expect(sitting.text('Reached')).toMatch(/^Up to Stage \d+-\d+, your best yet$/);
    expect(sitting.text('Stop')).toMatch(/^Stopped at Stage \d+-\d+: (wiped out|too slow)$/);
    const absent = ['Sold', 'Training', 'Used', 'Base', 'Limits', 'Partial'];
    expect(absent.filter((row) => sitting.shows(`OfflineRewardPopup/${row}`))).toEqual([]);
  });

  it('says after a year that the party and the base stopped after three days', async () => {
    const storage = saveWith({ cleared: 5, stage: 3, level: 9 }, ({ state }) => (state.road.holding = true));
    clock.now += 365 * 24 * HOUR;
    const sitting = await Sitting.open({ storage });
    expect(['Span', 'Limits', 'Stop'].map((path) => sitting.text(path).replaceAll('\n', ' '))).toEqual([
      'The party kept busy for 3 days',
      'You were away 365 days. Income stops after 8h; the party and the base stop after 3 days.',
      'Stayed at Stage 1-3, since Hold is on',
    ]);
  });

  it.each(LANGUAGES)('lists every item of the game legibly in %s, in a list that scrolls', async (language) => {
    const storage = saveWith({ cleared: 100 }, (game) => {
      dispatch(game, { type: 'Leave' });
      for (const item of ITEM_IDS) addItem(game, { item, count: 2345 });
    });
    const sitting = await Sitting.open({ storage, language, width: 720, height: 1280 });
    sitting.watch(500);
    expect([sitting.all('ItemChange').length, sitting.shows('Actions/More')]).toEqual([ITEM_IDS.length, true]);
    expect(textFaults(showing(front()))).toEqual([]);
  });

  it('does not pass off what the first release counted as the change in the purse', async () => {
    const sitting = await openKept('format-2-unseen-report');
    expect([sitting.text('Meaning'), sitting.shows('Partial')]).toEqual(['Earned, before some spending', true]);
  });
});
