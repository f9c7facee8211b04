import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { stageAt } from '../../../assets/scripts/rules/core';
import { gameAt, MINUTE, only, reloaded, stagesStarted, watch } from '../scenario';

/** Training is kept to level 117. */
function reborn(level = 200) {
  const game = gameAt({ stage: 161, rank: 5, party: { wukong: level } });
  dispatch(game, { type: 'Rebirth' });
  return game;
}

it('fights the first stage of a new life, and then skips all that one blow would win', () => {
  const game = reborn();
  const events = watch(game, 2500);
  const [next] = stagesStarted(events);
  const weakestBlow = (id: number) => (0.9 * game.heroes[0].attack * 100) / (100 + stageAt(id).defence);
  expect(only('BattleWon', events)[0].stage).toBe(1);
  expect(next).toBeGreaterThan(60);
  expect(only('StagesSkipped', events)[0].stages).toBe(next - 2);
  expect(weakestBlow(next - 1)).toBeGreaterThan(stageAt(next - 1).hp);
  expect(weakestBlow(next)).toBeLessThan(stageAt(next).hp * (stageAt(next).boss ? 10 : 1));
});

it('pays a skipped stage its gold, and drops nothing', () => {
  const game = reborn();
  game.state.road.highestStage = 6;
  const [skipped] = only('StagesSkipped', watch(game, 2500));
  expect(skipped).toMatchObject({ stages: 4, gold: 40 + 60 + 80 + 100 });

  const further = reborn();
  advance(further, 1200);
  const { drops } = further.state.totals;
  advance(further, 1000);
  expect([further.state.totals.stagesSkipped > 60, further.state.totals.drops]).toEqual([true, drops]);
});

it('skips no stage of a first life, however strong the party', () => {
  const game = gameAt({ party: { wukong: 200 } });
  expect(stagesStarted(watch(game, 8000)).slice(0, 3)).toEqual([2, 3, 4]);
});

it('skips nothing while the party holds its stage', () => {
  const game = reborn();
  dispatch(game, { type: 'SetHolding', holding: true });
  advance(game, MINUTE);
  expect([game.state.road.reached, game.state.totals.stagesSkipped]).toEqual([1, 0]);
});

it('climbs alike however the time is cut', () => {
  const whole = reborn();
  advance(whole, MINUTE);
  let cut = reborn();
  for (let step = 0; step < 40; step++) advance((cut = reloaded(cut)), 1500);
  expect(stateHash(cut.state)).toBe(stateHash(whole.state));
});
