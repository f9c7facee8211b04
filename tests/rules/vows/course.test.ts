import { tierRow } from '../../../assets/scripts/data/vows';
import { advance, catchUp, decodeSave, dispatch, stateHash } from '../../../assets/scripts/rules';
import { currentVow, ReachSearch } from '../../../assets/scripts/rules/systems/vows';
import { eventsOf, HOUR, MINUTE, only, saveOf, watch } from '../scenario';
import { fighting, nearGoal, PARTY, partyOf, veteran, vowed, withKept } from './vowed';

describe('choosing', () => {
  it('binds nothing until the rebirth, and then only that life', () => {
    const game = veteran();
    dispatch(game, { type: 'ChooseVow', vow: 'no_doctor' });
    expect([game.state.vow, partyOf(game)]).toEqual([null, PARTY]);

    dispatch(game, { type: 'Rebirth' });
    expect(currentVow(game.state)).toEqual({ id: 'no_doctor', tier: 1, goal: 190 });

    game.state.road.reached = 160;
    dispatch(game, { type: 'Rebirth' });
    expect([game.state.vow, game.state.vows.kept]).toEqual([null, {}]);
  });

  it('can be taken back', () => {
    const game = veteran();
    dispatch(game, { type: 'ChooseVow', vow: 'silence' });
    dispatch(game, { type: 'ChooseVow', vow: null });
    dispatch(game, { type: 'Rebirth' });
    expect(game.state.vow).toBeNull();
  });

  it('says why a vow cannot be taken', () => {
    const choose = (cleared: number, vow: string, kept = {}) =>
      dispatch(withKept(veteran({ cleared, stage: 1 }), kept), { type: 'ChooseVow', vow: vow as never });
    expect(choose(174, 'no_doctor')).toEqual({ reason: 'feature_closed', feature: 'vows' });
    expect(choose(175, 'no_doctor')).toBeUndefined();
    expect(choose(229, 'half_incense')).toEqual({ reason: 'vow_closed', stage: 230 });
    expect(choose(229, 'no_doctor', { no_doctor: 1 })).toMatchObject({ reason: 'vow_closed' });
    expect(choose(810, 'no_doctor', { no_doctor: 3 })).toEqual({ reason: 'vow_complete' });
    expect(choose(810, 'constructor')).toEqual({ reason: 'no_such_vow' });
  });
});

describe('keeping', () => {
  it('lifts the vow and pays at the goal, and the life goes on', () => {
    const game = nearGoal(vowed('half_incense'), 0, 400);
    const { goal } = currentVow(game.state);
    expect(game.encounter.limitMs).toBe(20_000);

    watch(game, 3000);
    const { vow, vows, totals, road } = game.state;
    expect([vow, vows.kept, vows.untold, totals.vowsKept]).toEqual([
      null,
      { half_incense: 1 },
      [{ id: 'half_incense', tier: 1 }],
      1,
    ]);
    expect([road.reached > goal, game.encounter.limitMs]).toEqual([true, 31_000]);
  });

  it('is not done by the stage before, nor by a sweep of the goal', () => {
    const game = nearGoal(vowed('no_doctor'), 1, 400);
    dispatch(game, { type: 'SetHolding', holding: true });
    advance(game, MINUTE);
    expect(dispatch(game, { type: 'Sweep', stage: 190, tickets: 1 })).toBeUndefined();
    expect([game.state.road.reached, game.state.vow]).toEqual([189, { id: 'no_doctor', tier: 1 }]);
  });

  it('is done by the quick climb, and keeps one tier to a life', () => {
    const game = vowed('no_doctor');
    advance(game, 5000);
    expect(game.state.road.reached).toBeGreaterThan(430);
    expect(game.state.vows.kept).toEqual({ no_doctor: 1 });
  });

  it('happens while away, where those who sat out fight again, and waits to be told once', () => {
    const game = nearGoal(vowed('lone_road', 3), 2, 1100);
    expect(fighting(game)).toEqual(['wukong']);
    catchUp(game, HOUR / 6);
    expect([fighting(game), game.state.vows.untold]).toEqual([PARTY, [{ id: 'lone_road', tier: 3 }]]);
    expect(dispatch(game, { type: 'DismissKeptVow' })).toBeUndefined();
    expect(dispatch(game, { type: 'DismissKeptVow' })).toEqual({ reason: 'no_vow' });
  });

  it('does not turn a choice of another try into the next tier', () => {
    const game = nearGoal(vowed('no_doctor'), 0, 400);
    dispatch(game, { type: 'ChooseVow', vow: 'no_doctor' });
    advance(game, 3000);
    expect(game.state.vows.next).toBeNull();
  });
});

it('is given up for nothing, and the fight begins again with everyone in it', () => {
  const game = nearGoal(vowed('lone_road', 3), 5, 1);
  const { state } = game;
  state.gold = 500;
  const { stage } = state.road;
  const events = eventsOf(game, () => dispatch(game, { type: 'GiveUpVow' }));
  expect([state.vow, state.vows.kept, state.gold, state.road.stage]).toEqual([null, { lone_road: 2 }, 500, stage]);
  expect([only('BattleStarted', events).length, state.fight.heroes.every(({ hp }) => hp > 0)]).toEqual([1, true]);
  expect(dispatch(game, { type: 'GiveUpVow' })).toEqual({ reason: 'no_vow' });
});

it('refuses a save that is bound by a tier out of turn', () => {
  const game = vowed('silence');
  game.state.vow = { id: 'silence', tier: 3 };
  expect(decodeSave(saveOf(game)).fault).toEqual({ cause: 'invalid', field: 'state.vows' });
});

it("foretells how far today's party would get to within a chapter, and changes nothing", () => {
  const vow = { id: 'lone_road', tier: 3 } as const;
  const game = withKept(veteran({ level: 400 }), { lone_road: 2 });
  const before = stateHash(game.state);
  const search = new ReachSearch(game, vow);
  while (!search.isDone) search.step();
  expect(stateHash(game.state)).toBe(before);

  const real = nearGoal(vowed('lone_road', 3), tierRow(vow).goal - 250, 400);
  advance(real, 15 * MINUTE);
  expect(real.state.road.wall).not.toBeNull();
  expect(Math.abs(real.state.road.reached - search.reached)).toBeLessThanOrEqual(10);
});
