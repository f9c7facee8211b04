import { advance, catchUp, dispatch, stateHash } from '../../../assets/scripts/rules';
import { hasWork } from '../../../assets/scripts/rules/core';
import * as ending from '../../../assets/scripts/rules/systems/ending';
import { keptGame } from '../save/keptSaves';
import { gameAt, HOUR, MINUTE, reloaded } from '../scenario';

/** One win from the scriptures. */
function atTheDoor() {
  const game = gameAt({ stage: 810, party: { bajie: 1100, wukong: 1100, nezha: 1100 }, bench: ['erlang'] });
  game.state.road.winsAtHighest = 81;
  Object.assign(game.state.totals, { wins: 5000, rebirths: 7 });
  return game;
}

describe('the ending', () => {
  it('cannot be closed before it is won', () => {
    const game = atTheDoor();
    expect(ending.talesUntold(game.state)).toEqual([]);
    expect(dispatch(game, { type: 'CloseEnding' })).toEqual({ reason: 'feature_closed', feature: 'ending' });
  });

  it.each([
    ['watched', advance],
    ['away', catchUp],
  ])('keeps the figures of the winning moment, and the road goes on without it: %s', (_how, play) => {
    const game = atTheDoor();
    play(game, 6 * MINUTE);
    const { state } = game;
    expect(state.road.highestStage).toBeGreaterThan(820);
    expect(ending.talesUntold(state)).toEqual(['scriptures']);
    expect(ending.journeyOf(state)).toMatchObject({
      at: state.road.bossesBeatenAt[0],
      party: ['bajie', 'wukong', 'nezha'],
      totals: { wins: 5001, rebirths: 7 },
    });
  });

  it('has a red dot until it is closed, and outlasts a swap, a rebirth and a reload', () => {
    const game = atTheDoor();
    advance(game, MINUTE);
    expect(hasWork(game, 'ending')).toBe(true);
    dispatch(game, { type: 'CloseEnding' });
    expect(dispatch(game, { type: 'SwapHero', incoming: 'erlang', outgoing: 'nezha' })).toBeUndefined();
    expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
    advance(game, MINUTE);
    const later = reloaded(game);
    expect([hasWork(later, 'ending'), ending.talesWon(later.state)]).toEqual([false, ['scriptures']]);
    expect(ending.journeyOf(later.state)).toMatchObject({
      party: ['bajie', 'wukong', 'nezha'],
      totals: { rebirths: 7 },
    });
  });

  it('has a last word at the very end', () => {
    const game = gameAt({ stage: 2070, party: { wukong: 2800 } });
    game.state.road.winsAtHighest = 99;
    dispatch(game, { type: 'CloseEnding' });
    advance(game, MINUTE);
    expect(ending.talesUntold(game.state)).toEqual(['home']);
  });
});

describe('the figures', () => {
  it('give the time in each region, and the longest chapter', () => {
    const { state } = gameAt();
    // An hour for each chapter, but five for the twelfth, and a day for each on the road east.
    const hours = Array.from({ length: 90 }, (_, at) => at + 1 + (at >= 11 ? 4 : 0) + Math.max(at - 80, 0) * 23);
    state.road.bossesBeatenAt = hours.map((hour) => hour * HOUR);
    expect(ending.regionSpans(state).map((ms) => ms / HOUR)).toEqual([9, 13, 9, 9, 9, 9, 9, 9, 9]);
    expect(ending.longestChapter(state)).toEqual({ chapter: 12, ms: 5 * HOUR });
    expect(ending.dayAt(ending.beatenAt(state, 810))).toBe(4);
  });

  it('count who was there at each first win over one of the 81 bosses, and at no other', () => {
    const game = gameAt({ stage: 790, party: { wukong: 1200, bajie: 1200, nezha: 1200 }, bench: ['erlang'] });
    advance(game, 3000);
    dispatch(game, { type: 'SwapHero', incoming: 'erlang', outgoing: 'bajie' });
    advance(game, 5 * MINUTE);
    expect([game.state.road.highestStage > 820, ending.ordealsCounted(game.state)]).toEqual([true, 3]);
    expect(ending.favourites(game.state)).toEqual([
      { id: 'nezha', ordeals: 3 },
      { id: 'erlang', ordeals: 2 },
      { id: 'bajie', ordeals: 1 },
    ]);
  });
});

describe('a released save at stage 810', () => {
  it('has its ending at once, with its own figures and no favourites made up', () => {
    const { state } = keptGame('format-2-stage-810');
    expect([ending.talesUntold(state), ending.favourites(state)]).toEqual([['scriptures'], []]);
    expect(ending.journeyOf(state)).toMatchObject({ heroes: 24, species: 18, totals: { rebirths: 20 } });
    expect(ending.dayAt(ending.beatenAt(state, 810))).toBe(35);
  });

  it('keeps those figures on winning stage 811, and goes on east, however the time is cut', () => {
    const [whole, cut] = [0, 1].map(() => keptGame('format-2-stage-810'));
    const { wins } = whole.state.totals;
    advance(whole, 5 * MINUTE);
    advance(cut, 700);
    const resumed = reloaded(cut);
    advance(resumed, 5 * MINUTE - 700);
    expect(stateHash(resumed.state)).toBe(stateHash(whole.state));
    expect([whole.state.ending.journey.totals.wins - wins, whole.state.road.highestStage > 820]).toEqual([2, true]);
  });

  it('keeps them on being read, if that comes first', () => {
    const game = keptGame('format-2-stage-810');
    for (const type of ['Return', 'CloseEnding', 'Rebirth'] as const) dispatch(game, { type });
    expect([game.state.totals.rebirths, ending.journeyOf(game.state).totals.rebirths]).toEqual([21, 20]);
  });
});
