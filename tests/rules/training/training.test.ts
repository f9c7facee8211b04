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

  it('costs 10 + L² up to the knee, and past it 15% more each level', () => {
    const game = gameAt({ party: { wukong: 29 }, rank: 0, gold: 1e6 });
    const prices = [1, 2, 3, 4, 5].map(() => {
      const before = game.state.gold;
      trainLeader(game, 1);
      return before - game.state.gold;
    });
    expect(prices).toEqual([851, 910, 1046, 1202, 1382]);
  });

  it('buys five more levels past the knee for twice the gold', () => {
    const reached = [1e9, 2e9].map((gold) => {
      const game = gameAt({ party: { wukong: 30 }, rank: 0, gold });
      trainLeader(game, 'max');
      return levels(game)[0];
    });
    expect(reached).toEqual([115, 120]);
  });

  it('stops at level 3000, where every amount is still finite', () => {
    const game = gameAt({ party: { wukong: 2999 }, gold: 1e300 });
    trainLeader(game, 10);
    expect([levels(game), Number.isFinite(game.heroes[0].attack)]).toEqual([[3000], true]);
    expect(trainLeader(game, 1)).toEqual({ reason: 'last_level' });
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
