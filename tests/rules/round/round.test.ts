import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import { addItem, countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { ticketsHeld } from '../../../assets/scripts/rules/systems/daily/tickets';
import { nextGoal } from '../../../assets/scripts/rules/systems/guide/goals';
import { isRoundDue } from '../../../assets/scripts/rules/systems/round/chores';
import { build, clearing, must } from '../base/bases';
import { eventsOf, gameAt, MINUTE, only } from '../scenario';

const eventsOfRound = (game: Game) => eventsOf(game, () => must(game, { type: 'DoRound' }));
const round = (game: Game) => only('RoundDone', eventsOfRound(game))[0].report;

it('signs in, sweeps the best boss, refines the cores that it swept, and claims the task that it finished', () => {
  const game = gameAt({ cleared: 64, rank: 1 });
  const { done, items } = round(game);
  expect(done).toEqual({ sign_in: 1, sweep: 6, refine: 1, tasks: 1 });
  expect(items).toContainEqual({ item: 'core_tang_frontier', count: 6 });
  expect([countOf(game.state, 'core_tang_frontier'), game.state.realm.aids.cores]).toEqual([4, 1]);
  expect(countOf(game.state, 'recruit_token')).toBeGreaterThanOrEqual(3);
});

it('sweeps with the tickets that a task pays, so that one tap leaves nothing for a second', () => {
  const game = gameAt({ cleared: 64 });
  game.state.daily.tasks[5] = { id: 'sweeps', from: 0, claimed: false };
  expect(round(game).done.sweep).toBe(8);
  const hash = stateHash(game.state);
  expect(dispatch(game, { type: 'DoRound' })).toEqual({ reason: 'round_done' });
  expect([stateHash(game.state), isRoundDue(game.state)]).toEqual([hash, false]);
});

it('leaves alone what has not opened', () => {
  expect(dispatch(gameAt({ cleared: 49 }), { type: 'DoRound' })).toEqual({
    reason: 'feature_closed',
    feature: 'daily',
  });
  const game = gameAt({ cleared: 50 });
  expect([round(game).done, ticketsHeld(game.state)]).toEqual([{ sign_in: 1, tasks: 1 }, 6]);
});

it('claims feats, and tells of its gains once, with all the gold', () => {
  const game = gameAt({ cleared: 120 });
  const events = eventsOfRound(game);
  expect(events.filter(({ type }) => type === 'PrizesPaid' || type === 'Swept')).toEqual([]);
  expect(only('RoundDone', events)).toMatchObject([{ report: { gold: game.state.gold } }]);
  expect(game.state.daily.achievements).not.toEqual([]);
});

it('collects a tray, which alone is no cause for a dot', () => {
  const game = clearing();
  build(game, 'shelter', 6, 0);
  build(game, 'lumber_yard', 9, 1);
  round(game);
  game.state.base.buildings[1].tray = 3;
  expect(isRoundDue(game.state)).toBe(false);
  expect(round(game)).toMatchObject({ done: { collect: 1 }, items: [{ item: game.state.base.buildings[1].job }] });
  expect(game.state.base.buildings[1].tray).toBe(0);
});

it('is due again with the next ticket', () => {
  const game = gameAt({ cleared: 64 });
  game.state.fight.endedAt = 1e12;
  round(game);
  advance(game, 29 * MINUTE);
  expect(isRoundDue(game.state)).toBe(false);
  advance(game, MINUTE);
  expect(isRoundDue(game.state)).toBe(true);
});

it.each([
  [49, 'refine'],
  [50, 'round'],
])('is how the goal line has cores refined, once it is open: at stage %i it offers %s', (cleared, kind) => {
  const game = gameAt({ cleared, rank: 1 });
  dispatch(game, { type: 'SetTeaching', on: false });
  addItem(game, { item: 'core_tang_frontier', count: 2 });
  expect(nextGoal(game).kind).toBe(kind);
});
