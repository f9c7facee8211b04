import { LOCKS } from '../../../assets/scripts/data/locks';
import { advance, dispatch } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { gameAt, stagesStarted, watch } from '../scenario';

const MIGHTY = { wukong: 1020, bajie: 1020, nezha: 1020, tang_monk: 1020, sha_wujing: 1020 };

it('holds the party before stage 60 until it has beaten the named enemy five times', () => {
  const game = gameAt({ stage: 59, party: MIGHTY });
  advance(game, 1000);
  expect(dispatch(game, { type: 'SelectStage', stage: 60 })).toEqual({ reason: 'stage_locked' });
  expect(stagesStarted(watch(game, 12_000)).slice(0, 5)).toEqual([59, 59, 59, 59, 60]);
});

it('opens a region at once to a party that has its pass', () => {
  const game = gameAt({ stage: 90, party: MIGHTY });
  addItem(game, { item: 'pass_flowing_sands', count: 1 });
  expect(stagesStarted(watch(game, 2000))).toEqual([91]);
});

it('drops the pass by the sixtieth win at the latest, and sooner with luck', () => {
  const winsNeeded = Array.from({ length: 30 }, (_, seed) => {
    const game = gameAt({ stage: 90, party: MIGHTY, seed });
    while (countOf(game.state, 'pass_flowing_sands') === 0) advance(game, 500);
    return game.state.totals.wins;
  });
  expect(Math.max(...winsNeeded)).toBe(60);
  expect(Math.min(...winsNeeded)).toBeLessThan(20);
});

it.each(Object.keys(LOCKS).map(Number))('lets a party that only idles through the lock on stage %i', (stage) => {
  const game = gameAt({ stage: stage - 1, party: stage > 810 ? { wukong: 2800 } : MIGHTY });
  game.state.realm.incense = 5000;
  dispatch(game, { type: 'SetHolding', holding: false });
  advance(game, 10_000 * 81);
  expect(game.state.road.highestStage).toBeGreaterThanOrEqual(stage);
});
