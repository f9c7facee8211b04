import fc from 'fast-check';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { outfitOf } from '../../../assets/scripts/rules/party';
import { isFielded, missingGear } from '../../../assets/scripts/rules/systems/recruit';
import { kitted, outfit, putOn, stacks, stock, uidOf } from '../items/bag';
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

it('brings back where the leader stood, and whom each casts after', () => {
  const game = withFirstSaved();
  dispatch(game, { type: 'Arrange', party: ['bajie', 'erlang', 'tang_monk', 'wukong', 'guanyin'] });
  dispatch(game, { type: 'SetStrategy', heroId: 'wukong', strategy: 'after_ally', follows: 'erlang' });
  dispatch(game, { type: 'SaveLoadout', index: 1 });
  dispatch(game, { type: 'ApplyLoadout', index: 0 });
  expect(game.state.party[0].follows).toBeUndefined();
  const later = reloaded(game);
  dispatch(later, { type: 'ApplyLoadout', index: 1 });
  expect(later.state.party[3]).toMatchObject({ id: 'wukong', level: 33, strategy: 'after_ally', follows: 'erlang' });
});

it("fields a released save's team, which names no gear and may be short of a full party", () => {
  const game = withFirstSaved();
  const released = [
    { id: 'wukong', strategy: 'pack' },
    { id: 'erlang', strategy: 'pack' },
  ];
  Object.assign(game.state.recruit.loadouts, [released]);
  const later = reloaded(game);
  dispatch(later, { type: 'ApplyLoadout', index: 0 });
  expect(lineUp(later)).toEqual(['wukong 40', 'erlang 31', 'hunter_liu 32', 'earth_god 33', 'bajie 34']);
  expect(outfit(later, 'wukong')).toEqual(['old_gourd', 'rice_wine']);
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
      game.state.recruit.loadouts[index + 1] = heroIds.map((id) => ({ id, strategy: 'when_ready', gear: [] }));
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

  const apply = (game: Game) => dispatch(game, { type: 'ApplyLoadout', index: 0 });
  const team = ({ state }: Game) => state.recruit.loadouts[0];

  it('takes its gear back from the bag, the bench and its own other places', () => {
    const game = withTeams();
    putOn(game, 'wukong', 'carrying_pole');
    putOn(game, 'nezha', 'straw_hat');
    putOn(game, 'tang_monk', 'leopard_cap');
    dispatch(game, { type: 'TakeOff', uid: outfitOf(game.state.items, 'bajie')[0].uid });
    expect(isFielded(game.state, team(game))).toBe(false);
    apply(game);
    expect(kitted(reloaded(game))).toEqual([
      'wukong 40 old_gourd rice_wine',
      'tang_monk 31 straw_hat tiger_fork',
      'hunter_liu 32 carrying_pole',
      'earth_god 33',
      'bajie 34 tiger_fork',
    ]);
    expect([isFielded(game.state, team(game)), missingGear(game.state, team(game))]).toEqual([true, []]);
  });

  it('names a piece that was sold, and leaves what has taken its slot', () => {
    const game = withTeams();
    putOn(game, 'tang_monk', 'leopard_cap');
    dispatch(game, { type: 'SellItem', uid: uidOf(game, 'straw_hat'), count: 1 });
    apply(game);
    expect(kitted(game)[1]).toBe('tang_monk 31 leopard_cap tiger_fork');
    expect([isFielded(game.state, team(game)), missingGear(game.state, team(game))]).toEqual([true, ['straw_hat']]);
  });

  it('loses nothing to a sale of spare gear', () => {
    const game = withTeams();
    stock(game, { straw_hat: 20 });
    for (const { id } of game.state.party) putOn(game, id, 'straw_hat');
    dispatch(game, { type: 'SaveLoadout', index: 0 });
    for (const entry of game.state.items.entries.slice()) dispatch(game, { type: 'TakeOff', uid: entry.uid });
    expect(dispatch(game, { type: 'SellSpareGear', upTo: 'legend' })).toBeUndefined();
    apply(game);
    expect(missingGear(game.state, team(game))).toEqual([]);
  });

  it("brings back the leader's gourd with the soaks that were in it", () => {
    const game = withTeams();
    stock(game, { crimson_gourd: 1, old_ginger: 1, snake_gall: 1, fire_date: 1 });
    putOn(game, 'wukong', 'crimson_gourd', 'old_ginger', 'snake_gall');
    dispatch(game, { type: 'SaveLoadout', index: 0 });
    putOn(game, 'wukong', 'old_gourd', 'fire_date');
    apply(game);
    expect(outfit(game, 'wukong')).toEqual(['crimson_gourd', 'old_ginger', 'rice_wine', 'snake_gall']);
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
