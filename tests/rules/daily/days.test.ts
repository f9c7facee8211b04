import { TASKS } from '../../../assets/scripts/data/daily/days';
import { dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { hasDailyPrize } from '../../../assets/scripts/rules/systems/daily/days';
import { incomePerSecond } from '../../../assets/scripts/rules/systems/income/income';
import { gameAt, reloaded } from '../scenario';

const setDay = (game: Game, day: number) => dispatch(game, { type: 'SetDay', day });
const taskIds = ({ state }: Game) => state.daily.tasks.map(({ id }) => id);

/** Whether each of these days, in turn, could be signed in on. */
function signInOn(game: Game, days: number[]) {
  return days.map((day) => {
    setDay(game, day);
    return !dispatch(game, { type: 'SignIn' });
  });
}

function finishTasks({ state }: Game) {
  for (const { id } of state.daily.tasks) state.totals[id] += TASKS[id].goal;
}

describe('the calendar', () => {
  it('pays no day twice when the clock goes to and fro, across a reload too', () => {
    const game = gameAt({ cleared: 50 });
    expect(signInOn(game, [100, 100, 101, 100, 101])).toEqual([true, false, true, false, false]);
    expect(signInOn(reloaded(game), [100, 101, 102])).toEqual([false, false, true]);
  });

  it('goes on paying after a clock that was a year ahead is put right', () => {
    expect(signInOn(gameAt({ cleared: 50 }), [100, 466, 101, 102])).toEqual([true, true, true, true]);
  });

  it('keeps the tasks and their progress on a return to a day already begun', () => {
    const game = gameAt({ cleared: 60 });
    setDay(game, 100);
    setDay(game, 101);
    finishTasks(game);
    setDay(game, 100);
    expect(game.state.daily.kept).toEqual([0, 0, 0, 0, 0, 0]);
    dispatch(game, { type: 'ClaimTasks' });
    expect(game.state.totals.tasksDone).toBe(6);
  });

  it.each([0, 1.5, NaN])('changes nothing when told that it is day %d', (day) => {
    const game = gameAt();
    const hash = stateHash(game.state);
    expect(setDay(game, day)).toEqual({ reason: 'not_another_day' });
    expect(stateHash(game.state)).toBe(hash);
  });
});

describe('signing in', () => {
  it('is refused until the feature opens', () => {
    expect(dispatch(gameAt({ cleared: 49 }), { type: 'SignIn' })).toEqual({
      reason: 'feature_closed',
      feature: 'daily',
    });
  });

  it('pays the seven prizes in order whatever days are missed, and then starts again', () => {
    const game = gameAt({ cleared: 50 });
    const { state } = game;
    signInOn(game, [1, 2, 9, 10, 40, 41, 42, 90]);
    // 150 minutes at 105 a second.
    expect(state.gold).toBe(945_000);
    expect([countOf(state, 'recruit_token'), countOf(state, 'forge_stone'), countOf(state, 'realm_pill')]).toEqual([
      8, 10, 6,
    ]);
    expect([state.daily.tickets, state.totals.signIns]).toEqual([14, 8]);
  });

  it('adds 20% to income until the next day begins', () => {
    const game = gameAt({ cleared: 50 });
    signInOn(game, [1]);
    expect(incomePerSecond(game)).toBe(126);
    setDay(game, 2);
    expect(incomePerSecond(game)).toBe(105);
  });
});

describe('daily tasks', () => {
  it.each([
    [0, 6],
    [20, 8],
    [46, 9],
    [58, 10],
    [60, 11],
  ])('are six different ones a day, and with %d stages cleared come from %d', (cleared, kinds) => {
    const game = gameAt({ cleared });
    const dealt = new Set<string>();
    for (let day = 1; day <= 12; day++) {
      setDay(game, day);
      expect(new Set(taskIds(game)).size).toBe(6);
      for (const id of taskIds(game)) dealt.add(id);
    }
    expect(dealt.size).toBe(kinds);
  });

  it('count from the start of the day, and pay once', () => {
    const game = gameAt({ cleared: 60 });
    const claim = () => dispatch(game, { type: 'ClaimTask', task: 'sweeps' });
    game.state.totals.sweeps = 500;
    setDay(game, 1);
    dispatch(game, { type: 'Sweep', stage: 1, tickets: 4 });
    expect(claim()).toEqual({ reason: 'not_earned' });
    dispatch(game, { type: 'Sweep', stage: 1, tickets: 1 });
    expect([claim(), claim()]).toEqual([undefined, { reason: 'not_earned' }]);
    expect([countOf(game.state, 'recruit_token'), game.state.totals.tasksDone]).toEqual([1, 1]);
  });

  it('keep for days once finished, and are all claimed in one tap', () => {
    const game = gameAt({ cleared: 50 });
    for (const day of [1, 2]) {
      finishTasks(game);
      setDay(game, day);
    }
    expect(dispatch(game, { type: 'ClaimTasks' })).toBeUndefined();
    expect([countOf(game.state, 'recruit_token'), game.state.totals.tasksDone]).toEqual([6, 12]);
    expect(dispatch(game, { type: 'ClaimTasks' })).toEqual({ reason: 'nothing_earned' });
  });

  it('ask for attention only while something can be claimed', () => {
    const game = gameAt({ cleared: 50 });
    expect(hasDailyPrize(game.state)).toBe(true);
    dispatch(game, { type: 'SignIn' });
    expect(hasDailyPrize(game.state)).toBe(true);
    dispatch(game, { type: 'ClaimTasks' });
    expect(hasDailyPrize(game.state)).toBe(false);
  });
});
