import fc from 'fast-check';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { outfit, putOn, stacks, stock } from '../items/bag';
import { reloaded, saveOf } from '../scenario';
import { atTheInn } from './inn';

const lineUp = ({ state }: Game) => state.party.map(({ id, level }) => `${id} ${level}`);
const swap = (game: Game, incoming: HeroId, outgoing: HeroId) =>
  dispatch(game, { type: 'SwapHero', incoming, outgoing });

function withFirstSaved() {
  const game = atTheInn({ bench: ['erlang', 'guanyin'] });
  dispatch(game, { type: 'SaveLoadout', index: 0 });
  return game;
}

it('brings back the party and its strategies, also after a reload', () => {
  const game = withFirstSaved();
  swap(game, 'erlang', 'bajie');
  swap(game, 'guanyin', 'tang_monk');
  dispatch(game, { type: 'SetStrategy', heroId: 'wukong', strategy: 'bosses_first' });
  dispatch(game, { type: 'SetStrategy', heroId: 'bajie', strategy: 'pack' });
  const later = reloaded(game);
  dispatch(later, { type: 'ApplyLoadout', index: 0 });
  expect(lineUp(later)).toEqual(['wukong 40', 'tang_monk 31', 'hunter_liu 32', 'earth_god 33', 'bajie 34']);
  expect(later.state.party).toMatchObject([{ strategy: 'when_ready' }, {}, {}, {}, { strategy: 'when_ready' }]);
  expect(later.state.bench.map(({ level }) => level)).toEqual([1, 1]);
});

it('gives a hero who has changed slot since the training that he had in the team', () => {
  const game = withFirstSaved();
  swap(game, 'erlang', 'bajie');
  swap(game, 'bajie', 'tang_monk');
  dispatch(game, { type: 'ApplyLoadout', index: 0 });
  expect(lineUp(game)).toEqual(['wukong 40', 'tang_monk 31', 'hunter_liu 32', 'earth_god 33', 'bajie 34']);
});

describe('with gear', () => {
  const BENCH: HeroId[] = ['erlang', 'guanyin', 'nezha'];
  const COMPANIONS: HeroId[] = ['tang_monk', 'hunter_liu', 'earth_god', 'bajie', ...BENCH];
  const kitted = (game: Game) => game.state.party.map(({ id, level }) => [id, level, ...outfit(game, id)].join(' '));

  function withTeams(...others: HeroId[][]) {
    const game = atTheInn({ bench: BENCH });
    stock(game, { tiger_fork: 2, carrying_pole: 1, straw_hat: 1, leopard_cap: 1 });
    putOn(game, 'tang_monk', 'tiger_fork', 'straw_hat');
    putOn(game, 'hunter_liu', 'carrying_pole');
    putOn(game, 'bajie', 'tiger_fork');
    putOn(game, 'erlang', 'leopard_cap');
    dispatch(game, { type: 'SaveLoadout', index: 0 });
    others.forEach((team, index) => {
      const heroIds: HeroId[] = ['wukong', ...team];
      game.state.recruit.loadouts[index + 1] = heroIds.map((id) => ({ id, strategy: 'when_ready' }));
    });
    return game;
  }

  it('hands each slot its training and gear, and what a newcomer wore goes back to the bag', () => {
    const game = withTeams(['bajie', 'erlang', 'tang_monk', 'nezha']);
    dispatch(game, { type: 'ApplyLoadout', index: 1 });
    expect(kitted(game).slice(1)).toEqual([
      'bajie 31 straw_hat tiger_fork',
      'erlang 32 carrying_pole',
      'tang_monk 33',
      'nezha 34 tiger_fork',
    ]);
    expect(stacks(game, 'leopard_cap')).toEqual(['1']);
  });

  it('gives the first team its levels and gear back, whatever teams were fielded between', () => {
    const team = fc.shuffledSubarray(COMPANIONS, { minLength: 4, maxLength: 4 });
    const property = fc.property(team, team, fc.array(fc.nat(2)), (second, third, order) => {
      const game = withTeams(second, third);
      for (const index of [...order, 0]) expect(dispatch(game, { type: 'ApplyLoadout', index })).toBeUndefined();
      expect(kitted(reloaded(game))).toEqual([
        'wukong 40 old_gourd rice_wine',
        'tang_monk 31 straw_hat tiger_fork',
        'hunter_liu 32 carrying_pole',
        'earth_god 33',
        'bajie 34 tiger_fork',
      ]);
      expect(game.state.bench.map(({ level }) => level)).toEqual([1, 1, 1]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it('starts the fight again only if the party changes', () => {
  const game = withFirstSaved();
  advance(game, 100);
  dispatch(game, { type: 'ApplyLoadout', index: 0 });
  expect(game.state.fight.startedAt).toBe(0);
  swap(game, 'erlang', 'bajie');
  advance(game, 100);
  dispatch(game, { type: 'ApplyLoadout', index: 0 });
  expect(game.state.fight.startedAt).toBe(200);
});

it.each([
  ['ApplyLoadout', 1, 'loadout_empty'],
  ['ApplyLoadout', 3, 'no_such_loadout'],
  ['SaveLoadout', -1, 'no_such_loadout'],
  ['SaveLoadout', 0.5, 'no_such_loadout'],
] as const)('refuses %s %d: %s', (type, index, reason) => {
  const game = withFirstSaved();
  const before = saveOf(game);
  expect(dispatch(game, { type, index })).toEqual({ reason });
  expect(saveOf(game)).toBe(before);
});
