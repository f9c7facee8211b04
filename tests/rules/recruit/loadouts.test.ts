import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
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

it('lets a hero who only changes slot keep his training', () => {
  const game = withFirstSaved();
  swap(game, 'erlang', 'bajie');
  swap(game, 'bajie', 'tang_monk');
  dispatch(game, { type: 'ApplyLoadout', index: 0 });
  expect(lineUp(game)).toEqual(['wukong 40', 'tang_monk 34', 'hunter_liu 32', 'earth_god 33', 'bajie 31']);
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
