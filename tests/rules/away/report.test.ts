import fc from 'fast-check';
import { ITEM_IDS } from '../../../assets/scripts/data/items';
import { advance, catchUp, dispatch, type Game, type GameState } from '../../../assets/scripts/rules';
import { ownedCount } from '../../../assets/scripts/rules/party/warehouse/stock';
import { KEPT_NAMES, keptGame } from '../save/keptSaves';
import { gameAt, HOUR, MINUTE, reloaded, type Scenario } from '../scenario';

function holdings({ gold, road, items }: GameState): number[] {
  return [gold, road.reached, ...ITEM_IDS.map((item) => ownedCount(items, item))];
}

function reportAfter(gapMs: number, scenario: Scenario) {
  const game = gameAt(scenario);
  catchUp(game, gapMs);
  return game.state.awayReport;
}

function settled(name: string): Game {
  const game = keptGame(name);
  dispatch(game, { type: 'Return' });
  dispatch(game, { type: 'DismissAwayReport' });
  return game;
}

it('adds up to the change in purse, road and bag, for any absences and with any automatics', () => {
  const absence = fc.record({
    awayMs: fc.oneof(
      { arbitrary: fc.integer({ min: 5 * MINUTE + 1, max: 2 * HOUR }), weight: 9 },
      fc.constant(365 * 24 * HOUR),
    ),
    watchedMs: fc.integer({ min: 0, max: 20_000 }),
    autoTrain: fc.boolean(),
    valuables: fc.boolean(),
    gearUpTo: fc.constantFrom(null, 'common', 'legend'),
  });
  const seen = new Set<string>();
  const absences = fc.array(absence, { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...KEPT_NAMES), fc.boolean(), absences, (name, reborn, gaps) => {
    let game = settled(name);
    if (reborn) dispatch(game, { type: 'Rebirth' });
    let change = holdings(game.state).fill(0);
    for (const { awayMs, watchedMs, autoTrain, valuables, gearUpTo } of gaps) {
      dispatch(game, { type: 'SetAutoTrain', on: autoTrain });
      dispatch(game, { type: 'SetAutoSell', filter: { valuables, gearUpTo } });
      advance(game, watchedMs);
      const before = holdings(game.state);
      dispatch(game, { type: 'Leave' });
      advance(game, MINUTE);
      game = reloaded(game);
      catchUp(game, awayMs - MINUTE);
      change = holdings(game.state).map((held, index) => change[index] + held - before[index]);
    }

    const { passiveGold, battleGold, saleGold, trainingGold, stages, bag } = reloaded(game).state.awayReport;
    const purse = passiveGold + battleGold + saleGold - trainingGold;
    expect([purse, stages, ...ITEM_IDS.map((item) => bag[item] ?? 0)]).toEqual(change);
    const used = -Math.min(...Object.values(bag), 0);
    for (const [row, value] of Object.entries({ saleGold, trainingGold, stages, used })) if (value > 0) seen.add(row);
  });
  fc.assert(property, { seed: 13, numRuns: 30 });
  expect(seen).toEqual(new Set(['saleGold', 'trainingGold', 'stages', 'used']));
});

it('counts the stages of this life after a rebirth, though none is a new best', () => {
  const game = gameAt({ stage: 201, party: { wukong: 1 } });
  dispatch(game, { type: 'Rebirth' });
  dispatch(game, { type: 'SetAutoTrain', on: true });
  catchUp(game, 10 * MINUTE);
  const { road, awayReport } = game.state;
  expect(road.reached).toBeGreaterThan(10);
  expect(awayReport).toMatchObject({ stages: road.reached, fromStage: 200, toStage: 200 });
});

it('says that of a year away, three days were worked and 8 hours were paid', () => {
  const report = reportAfter(365 * 24 * HOUR, { cleared: 10, holding: true });
  expect(report).toMatchObject({ awayMs: 31_536_000_000, busyMs: 259_200_000, paidMs: 28_800_000 });
});

it.each<[string, Scenario, unknown]>([
  ['a wall', { stage: 50, party: { wukong: 1 } }, { cause: 'wiped_out', stage: 50 }],
  ['an order to stay', { stage: 3, cleared: 10, party: { wukong: 50 }, holding: true }, { cause: 'holding', stage: 3 }],
  ['nothing, while it is still going', { cleared: 400, party: { wukong: 900 } }, null],
])('names as what stopped the party: %s', (_what, scenario, stop) => {
  expect(reportAfter(5 * MINUTE + 1, scenario).stop).toEqual(stop);
});

it("names the road's end", () => {
  const game = gameAt({ stage: 2070, party: { wukong: 2800 }, cleared: 2070 });
  catchUp(game, 6 * MINUTE);
  expect(game.state.awayReport.stop).toEqual({ cause: 'road_end', stage: 2070 });
});

it.each(['format-2-away', 'format-2-unseen-report'])(
  'owns that %s was only partly counted, until it is seen',
  (name) => {
    const game = keptGame(name);
    catchUp(game, HOUR);
    expect(game.state.awayReport.isPartial).toBe(true);
    dispatch(game, { type: 'DismissAwayReport' });
    catchUp(game, HOUR);
    expect(game.state.awayReport.isPartial).toBe(false);
  },
);
