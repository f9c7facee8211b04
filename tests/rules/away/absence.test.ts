import { advance, catchUp, dispatch, stateHash } from '../../../assets/scripts/rules';
import { incomePerSecond } from '../../../assets/scripts/rules/systems/income/income';
import { gameAt, HOUR, MINUTE, type Scenario } from '../scenario';

const HOLDING = { cleared: 10, holding: true };

function after(gapMs: number, scenario: Scenario = HOLDING) {
  const game = gameAt(scenario);
  catchUp(game, gapMs);
  return game.state;
}

describe('passive gold while away', () => {
  it.each([
    [1, 45_000],
    [8, 360_000],
    [9, 360_000],
  ])('is, for %i h at stage 10 with no bonus, %i', (hours, gold) => {
    expect(after(hours * HOUR).totals.passiveGold).toBe(gold);
  });

  it('counts the hero bonus and not the online bonus', () => {
    const game = gameAt({ ...HOLDING, party: { wukong: 20 } });
    advance(game, 30 * MINUTE);
    catchUp(game, HOUR);
    expect(game.state.awayReport?.passiveGold).toBe(54_000);
  });

  it('comes from the state at leaving, though the party goes on', () => {
    const { road, totals } = after(HOUR, { stage: 11, party: { wukong: 9 } });
    expect(road.highestStage).toBeGreaterThan(10);
    expect(totals.passiveGold).toBe(45_000);
  });
});

describe('the party while away', () => {
  it('fights exactly as if watched', () => {
    const scenario = { party: { wukong: 25 } };
    const watched = gameAt(scenario);
    advance(watched, HOUR);
    const { road, fight, party, random, totals } = watched.state;
    expect(totals.losses).toBeGreaterThan(0);
    expect(after(HOUR, scenario)).toMatchObject({
      road,
      fight,
      party,
      random,
      totals: { ...totals, passiveGold: 10_800 },
    });
  });

  it('fights for 72 h and no longer', () => {
    // Each round is one blow at 0.8 s and a march of 1 s.
    const { totals, awayReport } = after(80 * HOUR, { ...HOLDING, party: { wukong: 50 }, strategy: 'pack' });
    expect(totals).toMatchObject({ wins: 144_000, battleGold: 2_880_000 });
    expect(awayReport?.awayMs).toBe(288_000_000);
  });
});

describe('a gap on the wall clock', () => {
  it('of 5 minutes is played as watched', () => {
    expect(after(300_000)).toMatchObject({ awayReport: null, totals: { passiveGold: 7500 } });
  });

  it('of a millisecond more is an absence', () => {
    expect(after(300_001)).toMatchObject({ awayReport: { awayMs: 300_001 }, totals: { passiveGold: 3750 } });
  });

  it.each([
    [5, 27.5],
    [6, 25],
  ])('of %i minutes leaves an income of 27.5 at %d: only an absence starts a new sitting', (minutes, income) => {
    const game = gameAt(HOLDING);
    advance(game, 20 * MINUTE);
    catchUp(game, minutes * MINUTE);
    expect(incomePerSecond(game)).toBe(income);
  });

  it('that runs backwards pays nothing, and the game carries on', () => {
    const game = gameAt(HOLDING);
    catchUp(game, 1000);
    const before = stateHash(game.state);
    catchUp(game, -48 * HOUR);
    expect(stateHash(game.state)).toBe(before);
    catchUp(game, 1000);
    expect(game.state.gold).toBe(50);
  });
});

describe('coming back', () => {
  it('comes before any tap takes effect', () => {
    const game = gameAt({ gold: 100 });
    dispatch(game, { type: 'Leave' });
    expect(dispatch(game, { type: 'TrainParty', amount: 1 })).toEqual({ reason: 'away' });
    dispatch(game, { type: 'Return' });
    expect(dispatch(game, { type: 'TrainParty', amount: 1 })).toBeUndefined();
  });

  it('pays once', () => {
    const game = gameAt(HOLDING);
    catchUp(game, HOUR);
    expect(dispatch(game, { type: 'Return' })).toEqual({ reason: 'not_away' });
    dispatch(game, { type: 'DismissAwayReport' });
    expect(game.state).toMatchObject({ awayReport: null, totals: { passiveGold: 45_000 } });
  });

  it('adds to a report that the player has not yet seen', () => {
    const game = gameAt(HOLDING);
    catchUp(game, HOUR);
    catchUp(game, HOUR);
    expect(game.state.awayReport).toMatchObject({ awayMs: 7_200_000, passiveGold: 90_000, fromStage: 10 });
  });
});
