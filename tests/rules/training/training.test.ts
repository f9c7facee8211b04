import { advance, dispatch, stateHash, type Game } from '../../../assets/scripts/rules';
import type { TrainAmount } from '../../../assets/scripts/rules/systems/training/training';
import { blows, gameAt, useSteadyLuck, watch } from '../scenario';

useSteadyLuck();

const trainLeader = (game: Game, amount: TrainAmount) =>
  dispatch(game, { type: 'TrainHero', heroId: 'wukong', amount });
const levels = ({ state }: Game) => state.party.map(({ level }) => level);

describe('training one hero', () => {
  it.each([
    [1, 11, 2, 0],
    [10, 500, 11, 15],
    ['max', 484, 10, 109],
    ['max', 485, 11, 0],
  ] as const)('by %s with %i gold reaches level %i and leaves %i', (amount, gold, level, left) => {
    const game = gameAt({ gold });
    expect(trainLeader(game, amount)).toBeUndefined();
    expect([levels(game), game.state.gold]).toEqual([[level], left]);
  });

  it.each([
    [1, 10, 1],
    [10, 484, 1],
    ['max', 4, 7],
  ] as const)('by %s with %i gold is refused, %i short', (amount, gold, missing) => {
    expect(trainLeader(gameAt({ gold }), amount)).toEqual({ reason: 'not_enough_gold', missing });
  });

  it('by max ends just where single taps do', () => {
    const [atOnce, byTaps] = [gameAt({ gold: 54_321 }), gameAt({ gold: 54_321 })];
    trainLeader(atOnce, 'max');
    while (!trainLeader(byTaps, 1));
    expect([levels(atOnce), atOnce.state.gold]).toEqual([[54], 2752]);
    expect(stateHash(atOnce.state)).toBe(stateHash(byTaps.state));
  });

  it('stops at the cap, and charges only for the levels gained', () => {
    const game = gameAt({ party: { wukong: 79 }, rank: 2, gold: 1_000_000 });
    trainLeader(game, 10);
    expect([levels(game), game.state.gold]).toEqual([[80], 993_749]);
    expect(trainLeader(game, 1)).toEqual({ reason: 'level_cap' });
  });

  it('is refused for a hero on the bench', () => {
    const game = gameAt({ bench: ['nezha'], gold: 100 });
    expect(dispatch(game, { type: 'TrainHero', heroId: 'nezha', amount: 1 })).toEqual({ reason: 'not_in_party' });
  });

  it('counts in the fight under way, where the hero keeps his share of HP', () => {
    const game = gameAt({ gold: 11, strategy: 'pack' });
    advance(game, 1500);
    trainLeader(game, 1);
    expect(game.state.fight.heroes[0].hp).toBe(164);
    expect(blows('heroes', watch(game, 100))).toEqual([[1600, 23]]);
  });

  it('does not raise the fallen', () => {
    const game = gameAt({ stage: 10, party: { hunter_liu: 1 }, gold: 11 });
    advance(game, 4000);
    dispatch(game, { type: 'TrainParty', amount: 1 });
    expect([levels(game), game.state.fight.heroes[0].hp]).toEqual([[2], 0]);
  });
});

describe('training the party', () => {
  it.each([
    [1, 1000, [4, 2], 970],
    [1, 29, [3, 2], 18],
    [10, 10_000, [13, 11], 8770],
    ['max', 70, [4, 4], 7],
  ] as const)('by %s with %i gold buys the cheapest levels first: %j, with %i left', (amount, gold, reached, left) => {
    const game = gameAt({ party: { wukong: 3, tang_monk: 1 }, gold });
    dispatch(game, { type: 'TrainParty', amount });
    expect([levels(game), game.state.gold]).toEqual([reached, left]);
  });

  it('is refused with what the cheapest level lacks', () => {
    const game = gameAt({ party: { wukong: 3, tang_monk: 1 }, gold: 5 });
    expect(dispatch(game, { type: 'TrainParty', amount: 'max' })).toEqual({ reason: 'not_enough_gold', missing: 6 });
  });
});
