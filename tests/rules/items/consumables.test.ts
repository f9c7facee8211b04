import type { ItemId } from '../../../assets/scripts/data/items';
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { gameWith, stacks, uidOf } from './bag';

const use = (game: Game, item: ItemId, count = 1) => dispatch(game, { type: 'UseItem', uid: uidOf(game, item), count });

describe('a consumable', () => {
  it('pays minutes of income', () => {
    const game = gameWith({ red_packet: 3 });
    use(game, 'red_packet', 2);
    // 205 a second, for twice five minutes.
    expect([game.state.gold, stacks(game, 'red_packet')]).toEqual([123_000, ['1']]);
  });

  it('gives EXP, and is kept when it would give none', () => {
    const game = gameWith({ sutra_leaf: 2 });
    use(game, 'sutra_leaf');
    expect(game.state.leader.level).toBeGreaterThan(1);
    game.state.leader.level = 60;
    expect([use(game, 'sutra_leaf'), stacks(game, 'sutra_leaf')]).toEqual([{ reason: 'nothing_to_learn' }, ['1']]);
  });

  it('as a tonic, strengthens the party for its fights: twice as many for two, and no stronger', () => {
    const game = gameWith({ tiger_pill: 2 }, { stage: 1, holding: true, party: { wukong: 30, nezha: 30 }, bench: [] });
    // Past the par of this stage, so that no level comes meanwhile.
    game.state.leader.level = 11;
    use(game, 'tiger_pill');
    use(game, 'tiger_pill');
    while (game.state.totals.wins < 39) advance(game, 100);
    expect(game.heroes[1].bonuses.attack).toBe(56);
    while (game.state.totals.wins < 40) advance(game, 100);
    expect([game.heroes[1].bonuses.attack, game.state.items.tonics]).toEqual([20, []]);
  });

  it('is the only kind of item that can be used', () => {
    expect(use(gameWith({ iron_sand: 1 }), 'iron_sand')).toEqual({ reason: 'cannot_use' });
  });
});
