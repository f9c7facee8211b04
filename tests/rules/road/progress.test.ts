import { advance, dispatch } from '../../../assets/scripts/rules';
import { gameAt, only, stagesStarted, useSteadyLuck, watch } from '../scenario';

useSteadyLuck();

/** The hunter wins stage 9, but falls to the first boss. This is 2 s after that loss. */
function farming() {
  const game = gameAt({ stage: 10, party: { hunter_liu: 12 }, gold: 100_000 });
  while (!game.state.road.wall) advance(game, 1);
  advance(game, 2000);
  return game;
}

describe('at a wall', () => {
  it('farms the stage before, for its gold, and stays at the wall', () => {
    const game = farming();
    expect(only('BattleWon', watch(game, 10_000))).toMatchObject([{ stage: 9, gold: 180, firstClear: false }]);
    expect(game.state.road).toMatchObject({ stage: 10, highestStage: 9, wall: { cause: 'wiped_out', farmStage: 9 } });
  });

  it('retries by itself with the first fight that starts 30 s after the loss', () => {
    const game = farming();
    expect(new Set(stagesStarted(watch(game, 27_999)))).toEqual(new Set([9]));
    expect(stagesStarted(watch(game, 12_000))[0]).toBe(10);
  });

  it('retries with the very next fight after training, and goes on when that is won', () => {
    const game = farming();
    dispatch(game, { type: 'TrainHero', heroId: 'hunter_liu', amount: 'max' });
    expect(stagesStarted(watch(game, 5000)).slice(0, 2)).toEqual([10, 11]);
    expect(game.state.road.wall).toBeNull();
  });

  it('retries at once when the player picks the stage', () => {
    const game = farming();
    dispatch(game, { type: 'SelectStage', stage: 10 });
    expect(game.state.fight).toMatchObject({ stage: 10, startedAt: game.state.now });
  });

  it('farms further back after each lost farming fight, and a lost retry does not undo that', () => {
    const game = gameAt({ stage: 10, party: { hunter_liu: 1 } });
    expect(stagesStarted(watch(game, 60_000)).slice(0, 6)).toEqual([9, 8, 7, 6, 10, 5]);
  });

  it('earns again when the stage before is a boss that it can no longer beat', () => {
    const game = gameAt({ stage: 31, party: { sha_wujing: 5 } });
    advance(game, 30 * 60_000);
    expect(game.state.road.stage).toBe(31);
    expect(game.state.totals.wins).toBeGreaterThan(20);
  });
});

describe('holding', () => {
  it('repeats the stage until the player goes on', () => {
    const game = gameAt({ party: { wukong: 50 } });
    dispatch(game, { type: 'SetHolding', holding: true });
    expect(stagesStarted(watch(game, 3500))).toEqual([1, 1]);
    dispatch(game, { type: 'SetHolding', holding: false });
    expect(stagesStarted(watch(game, 3500))).toEqual([2, 3]);
  });

  it('is what the party does at the end of the road', () => {
    const game = gameAt({ stage: 2070, cleared: 2070, party: { wukong: 2700, nezha: 2700 } });
    advance(game, 120_000);
    expect(game.state.totals.wins).toBeGreaterThan(2);
    expect(game.state.road).toMatchObject({ stage: 2070, highestStage: 2070 });
  });
});

describe('picking a stage', () => {
  it.each([1, 5, 6])('starts stage %i at once when five are cleared, and keeps the highest', (stage) => {
    const game = gameAt({ stage: 3, cleared: 5 });
    advance(game, 100);
    expect(dispatch(game, { type: 'SelectStage', stage })).toBeUndefined();
    expect(game.state).toMatchObject({ fight: { stage, startedAt: 100 }, road: { stage, highestStage: 5 } });
  });

  it.each([7, 0, -1, 2.5, NaN])('refuses stage %d when five are cleared', (stage) => {
    expect(dispatch(gameAt({ cleared: 5 }), { type: 'SelectStage', stage })).toEqual({ reason: 'stage_locked' });
  });

  it('refuses a stage past the end of the road', () => {
    expect(dispatch(gameAt({ cleared: 2070 }), { type: 'SelectStage', stage: 2071 })).toEqual({
      reason: 'stage_locked',
    });
  });

  it('does not shorten the march after a win', () => {
    const game = gameAt();
    while (game.state.totals.wins === 0) advance(game, 1);
    const wonAt = game.state.now;
    advance(game, 100);
    dispatch(game, { type: 'SelectStage', stage: 2 });
    expect(only('BattleStarted', watch(game, 1000))).toMatchObject([{ at: wonAt + 1000, stage: 2 }]);
  });

  it('leaves a wall behind', () => {
    const game = farming();
    dispatch(game, { type: 'SelectStage', stage: 2 });
    expect(game.state.road).toMatchObject({ stage: 2, wall: null });
  });
});
