import fc from 'fast-check';
import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { changeGold } from '../../../assets/scripts/rules/party/gold';
import { startTalk } from '../../../assets/scripts/rules/systems/story/talks';
import { gameAt, HOUR, MINUTE, reloaded } from '../scenario';

/** A level costs 3,610. */
function training(gold = 0) {
  const game = gameAt({ stage: 30, cleared: 60, party: { wukong: 60, sha_wujing: 60 }, holding: true, gold });
  dispatch(game, { type: 'SetAutoTrain', on: true });
  return game;
}

describe('its fund', () => {
  it('gets three quarters of each gain, or the share that the player has set', () => {
    const game = training();
    changeGold(game, 1000);
    expect(game.state.trainingFund.gold).toBe(750);
    dispatch(game, { type: 'SetTrainingShare', percent: 25 });
    changeGold(game, 1000);
    expect(game.state.trainingFund.gold).toBe(1000);
  });

  it.each([0, 60, 101, NaN])('cannot be given a share of %d', (percent) => {
    expect(dispatch(training(), { type: 'SetTrainingShare', percent })).toEqual({ reason: 'no_such_share' });
  });

  it('is spent last at a counter, and never exceeds the purse', () => {
    const game = training();
    changeGold(game, 1000);
    changeGold(game, -250);
    expect(game.state.trainingFund.gold).toBe(750);
    changeGold(game, -700);
    expect(game.state.trainingFund.gold).toBe(50);
  });

  it('is spent first on a level bought by hand', () => {
    const game = training();
    changeGold(game, 8000);
    dispatch(game, { type: 'TrainHero', heroId: 'wukong', amount: 1 });
    expect([game.state.gold, game.state.trainingFund.gold]).toEqual([4390, 2390]);
  });

  it('goes back to the player when auto-train is turned off, and gets nothing meanwhile', () => {
    const game = training();
    changeGold(game, 1000);
    dispatch(game, { type: 'SetAutoTrain', on: false });
    changeGold(game, 1000);
    expect([game.state.gold, game.state.trainingFund.gold]).toEqual([2000, 0]);
  });
});

it('leaves a quarter of what is earned, watched or away, and trains with the rest', () => {
  const game = training();
  advance(game, 10 * MINUTE);
  dispatch(game, { type: 'Leave' });
  advance(game, HOUR);
  const { battleGold, passiveGold, trainingGold } = game.state.totals;
  expect(trainingGold / (battleGold + passiveGold)).toBeGreaterThan(0.73);
  expect(trainingGold / (battleGold + passiveGold)).toBeLessThanOrEqual(0.75);
});

it('leaves alone the billions of a save that was written before there was a fund', () => {
  const old = training(5e9);
  Reflect.deleteProperty(old.state, 'trainingFund');
  const game = reloaded(old);
  dispatch(game, { type: 'Leave' });
  advance(game, HOUR);
  expect(game.state.gold).toBeGreaterThan(5e9);
  expect(game.state.totals.levelsTrained).toBeGreaterThan(0);
});

it('lets the inn be paid just after it has trained', () => {
  const game = training();
  const { totals, story } = game.state;
  Object.assign(story, { mode: 'explore', heard: ['prologue'] });
  advance(game, MINUTE);
  startTalk(game, 'liu_inn');
  dispatch(game, { type: 'SkipTalk' });
  for (const trained = totals.levelsTrained; totals.levelsTrained === trained;) advance(game, 100);
  expect(dispatch(game, { type: 'ChooseReply', choice: 'liu_stay' })).toBeUndefined();
});

describe('held for a shopper', () => {
  function held() {
    const game = training();
    changeGold(game, 5000);
    dispatch(game, { type: 'HoldAutoTrain' });
    return game;
  }

  it('waits for 10 seconds, and then goes on by itself', () => {
    const game = held();
    advance(game, 9999);
    expect(game.state.totals.levelsTrained).toBe(0);
    advance(game, 5000);
    expect(game.state.totals.levelsTrained).toBeGreaterThan(0);
  });

  it('waits for nobody in an absence', () => {
    const game = held();
    dispatch(game, { type: 'Leave' });
    advance(game, 5000);
    expect(game.state.totals.levelsTrained).toBeGreaterThan(0);
  });
});

it('gives the same state after 72 hours away, however they are cut, with or without saves between', () => {
  const span = 72 * HOUR;
  const start = gameAt({ stage: 50, party: { wukong: 45, sha_wujing: 45 }, rank: 3 });
  dispatch(start, { type: 'SetAutoTrain', on: true });
  dispatch(start, { type: 'Leave' });

  function cutAt(cuts: readonly { atMs: number; saves: boolean }[]): Game {
    let game = reloaded(start);
    for (const { atMs, saves } of cuts.slice().sort((a, b) => a.atMs - b.atMs)) {
      advance(game, atMs - game.state.now);
      if (saves) game = reloaded(game);
    }
    advance(game, span - game.state.now);
    dispatch(game, { type: 'Return' });
    return game;
  }

  const whole = cutAt([]).state;
  expect(whole.awayReport?.busyMs).toBe(259_200_000);
  expect(whole.totals.levelsTrained).toBeGreaterThan(50);
  const cut = fc.record({ atMs: fc.noBias(fc.integer({ min: 0, max: span })), saves: fc.boolean() });
  fc.assert(
    fc.property(fc.array(cut, { minLength: 20, maxLength: 40 }), (cuts) => {
      expect(stateHash(cutAt(cuts).state)).toBe(stateHash(whole));
    }),
    { seed: 72, numRuns: 2, endOnFailure: true },
  );
});
