import { advance, catchUp, dispatch } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party';
import { purseChange } from '../../../assets/scripts/rules/systems/away';
import { ticketsHeld } from '../../../assets/scripts/rules/systems/daily';
import { kneeOf } from '../../../assets/scripts/rules/systems/training';
import { HOUR, MINUTE, only, reloaded, watch } from '../scenario';
import { nearGoal, partyOf, veteran, vowed, withKept } from './vowed';

describe('a habit', () => {
  it('cannot be switched on until it is earned, and does nothing while off', () => {
    expect(dispatch(veteran(), { type: 'SetHabit', habit: 'sweep', on: true })).toEqual({ reason: 'habit_unearned' });
    const game = withKept(veteran({ level: 1 }), { no_doctor: 1 });
    advance(game, HOUR);
    expect(game.state.totals.sweeps).toBe(0);
  });

  it('sweeps at once, and then each half hour, away too', () => {
    const game = withKept(veteran({ level: 1 }), { no_doctor: 1 });
    dispatch(game, { type: 'SetHabit', habit: 'sweep', on: true });
    expect(game.state.totals.sweeps).toBe(6);
    catchUp(game, 2 * HOUR);
    expect([game.state.totals.sweeps, ticketsHeld(game.state)]).toEqual([10, 0]);
  });

  it('does the round without its list, and the report of the absence adds up', () => {
    const game = withKept(veteran({ level: 1 }), { empty_hands: 1 });
    dispatch(game, { type: 'SetHabit', habit: 'round', on: true });
    dispatch(game, { type: 'SetDay', day: 1 });
    const events = watch(game, 30 * MINUTE);
    expect([game.state.totals.signIns, only('RoundDone', events), only('HabitDone', events).length]).toEqual([
      2,
      [],
      1,
    ]);

    dispatch(game, { type: 'SetDay', day: 2 });
    const { gold } = game.state;
    catchUp(game, HOUR);
    expect([game.state.totals.signIns, purseChange(game.state.awayReport)]).toEqual([3, game.state.gold - gold]);
  });

  it('takes cores and pills', () => {
    const game = withKept(veteran({ rank: 1 }), { silence: 1 });
    addItem(game, { item: 'blank_core', count: 8 });
    addItem(game, { item: 'realm_pill', count: 1 });
    dispatch(game, { type: 'SetHabit', habit: 'aids', on: true });
    expect(game.state.realm.aids).toEqual({ cores: 2, pills: 1 });
  });

  it('breaks through when the odds are fair, and not before', () => {
    const lossesAndRank = (level: number) => {
      const game = withKept(veteran({ level, rank: 3, holding: true, stage: 140 }), { dismissal: 1 });
      dispatch(game, { type: 'SetHabit', habit: 'breakthrough', on: true });
      return [only('BreakthroughLost', watch(game, 20 * MINUTE)).length, game.state.realm.rank];
    };
    expect([lossesAndRank(50), lossesAndRank(400)]).toEqual([
      [0, 3],
      [0, 4],
    ]);
  });
});

it('makes room for one more saved team, which a save keeps', () => {
  expect(dispatch(veteran(), { type: 'SaveLoadout', index: 3 })).toEqual({ reason: 'no_such_loadout' });
  const game = withKept(veteran(), { plain_folk: 1 });
  expect(dispatch(game, { type: 'ApplyLoadout', index: 3 })).toEqual({ reason: 'loadout_empty' });
  dispatch(game, { type: 'SaveLoadout', index: 3 });
  expect(reloaded(game).state.recruit.loadouts.map(({ length }) => length)).toEqual([0, 0, 0, 5]);
  expect(dispatch(game, { type: 'SaveLoadout', index: 4 })).toEqual({ reason: 'no_such_loadout' });
});

it('raises the knee', () => {
  expect(kneeOf(withKept(veteran(), { enough: 3 })) - kneeOf(veteran())).toBe(1);
});

it('keeps more training through a rebirth', () => {
  const levelAfter = (kept: object) => {
    const game = withKept(veteran({ rank: 0 }), kept);
    game.state.realm.leastKnee = 200;
    dispatch(game, { type: 'Rebirth' });
    return game.state.party[0].level;
  };
  expect(levelAfter({ fine_words: 1 }) - levelAfter({})).toBe(10);
});

it('pays a gift once', () => {
  const game = nearGoal(vowed('one_element', 3), 0, 1000);
  dispatch(game, { type: 'SetHolding', holding: true });
  const before = countOf(game.state, 'recruit_token');
  advance(game, 10_000);
  expect([game.state.totals.wins > 1, countOf(game.state, 'recruit_token') - before]).toEqual([true, 20]);
});

it('gives a perk to the heroes of its kind alone', () => {
  const game = withKept(veteran(), { plain_folk: 2 });
  dispatch(game, { type: 'Arrange', party: ['hunter_liu', 'bajie', 'nezha', 'muzha', 'wukong'] });
  expect(partyOf(game).map((id, place) => [id, game.heroes[place].skill.cooldownMs])).toEqual([
    ['hunter_liu', 10_000],
    ['bajie', 10_000],
    ['nezha', 8000],
    ['muzha', 12_000],
    ['wukong', 8000],
  ]);
});
