import { dispatch, type Game } from '../../../assets/scripts/rules';
import { nextGoal } from '../../../assets/scripts/rules/systems/guide';
import { isHintDue } from '../../../assets/scripts/rules/systems/hint';
import { gameAt, reloaded, type Scenario } from '../scenario';

/** The first boss has no rule, so that more damage is all that it asks. */
function atWall(scenario: Scenario = {}): Game {
  const game = gameAt({ stage: 10, party: { wukong: 1, tang_monk: 3 }, bench: ['earth_god', 'nezha'], ...scenario });
  game.state.road.wall = { cause: 'too_slow', farmStage: 9, retryAt: 30_000 };
  return game;
}

const ask = (game: Game) => dispatch(game, { type: 'AskHint' });

it('names the best single swap, keeps it in the save, and does not make it', () => {
  const game = atWall();
  expect(ask(game)).toBeUndefined();
  const { hint, party } = reloaded(game).state;
  expect(hint).toEqual({ day: 1, stage: 10, swap: { incoming: 'nezha', outgoing: 'tang_monk' } });
  expect(party.map(({ id }) => id)).toEqual(['wukong', 'tang_monk']);
});

it('gives one a day, and no other for a clock that is put back', () => {
  const game = atWall();
  const askOn = (day: number) => {
    dispatch(game, { type: 'SetDay', day });
    return ask(game)?.reason;
  };
  expect([0, 0, 1, 0, 1, 2].map(askOn)).toEqual([
    undefined,
    'hint_spent',
    undefined,
    'hint_spent',
    'hint_spent',
    undefined,
  ]);
});

it('is not spent when no swap would help, but is no longer pressed on the player', () => {
  const game = atWall({ party: { wukong: 1, nezha: 3 }, bench: ['tang_monk'] });
  expect(isHintDue(game.state)).toBe(true);
  ask(game);
  expect([game.state.hint.swap, isHintDue(game.state), ask(game)]).toEqual([null, false, undefined]);
});

it('needs somebody on the bench, and takes no finding that could not be made', () => {
  expect(ask(atWall({ bench: [] }))).toEqual({ reason: 'bench_empty' });
  const found = { incoming: 'nezha', outgoing: 'wukong' } as const;
  expect(dispatch(atWall(), { type: 'AskHint', found })).toEqual({ reason: 'not_on_bench' });
});

it("is the next goal at a boss's wall, and at no other", () => {
  const goals = [10, 9].map((stage) => {
    const game = atWall({ stage });
    dispatch(game, { type: 'SetTeaching', on: false });
    return nextGoal(game).kind;
  });
  expect(goals.map((kind) => kind === 'hint')).toEqual([true, false]);
});
