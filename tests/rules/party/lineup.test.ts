import fc from 'fast-check';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, dispatch, type Game } from '../../../assets/scripts/rules';
import { idsOf, slotLevelsOf } from '../../../assets/scripts/rules/party';
import { kitted, putOn, stock } from '../items/bag';
import { atTheInn } from '../recruit/inn';
import { gameAt, reloaded, saveOf } from '../scenario';

const FIRST: HeroId[] = ['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie'];
const arrange = (game: Game, party: HeroId[]) => dispatch(game, { type: 'Arrange', party });

function dressed() {
  const game = atTheInn({ bench: ['erlang', 'nezha'] });
  stock(game, { tiger_fork: 1, carrying_pole: 1, straw_hat: 1 });
  putOn(game, 'wukong', 'tiger_fork');
  putOn(game, 'hunter_liu', 'carrying_pole', 'straw_hat');
  game.state.items.slotLevels = [{ weapon: 7, gourd: 3, soak: 2 }, { weapon: 1 }];
  return game;
}

describe('arranging', () => {
  it('leaves training, gear and enhancement in their places, but for the gourd, which goes with the leader', () => {
    const game = dressed();
    arrange(game, ['bajie', 'erlang', 'tang_monk', 'wukong', 'hunter_liu']);
    const later = reloaded(game);
    expect(kitted(later)).toEqual([
      'bajie 40 tiger_fork',
      'erlang 31',
      'tang_monk 32 carrying_pole straw_hat',
      'wukong 33 old_gourd rice_wine',
      'hunter_liu 34',
    ]);
    expect(slotLevelsOf(later.state, 'bajie')).toEqual({ weapon: 7 });
    expect(slotLevelsOf(later.state, 'wukong')).toEqual({ gourd: 3, soak: 2 });
    expect(later.state.bench).toMatchObject([{ id: 'earth_god', level: 1 }, { id: 'nezha' }]);
  });

  it('gives the first lineup all that it had, whatever lineups came between', () => {
    const everyone: HeroId[] = [...FIRST, 'erlang', 'nezha'];
    const lineup = fc.shuffledSubarray(everyone, { minLength: 5, maxLength: 5 });
    const property = fc.property(fc.array(lineup), (lineups) => {
      const game = dressed();
      for (const party of [...lineups, FIRST]) arrange(game, party);
      expect(kitted(reloaded(game))).toEqual([
        'wukong 40 old_gourd rice_wine tiger_fork',
        'tang_monk 31',
        'hunter_liu 32 carrying_pole straw_hat',
        'earth_god 33',
        'bajie 34',
      ]);
      expect(slotLevelsOf(game.state, 'wukong')).toEqual({ weapon: 7, gourd: 3, soak: 2 });
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('starts the fight again only if someone moves', () => {
    const game = gameAt({ stage: 10, party: { wukong: 1, tang_monk: 1 } });
    advance(game, 100);
    arrange(game, ['wukong', 'tang_monk']);
    expect(game.state.fight.startedAt).toBe(0);
    arrange(game, ['tang_monk', 'wukong']);
    expect(game.state.fight.startedAt).toBe(100);
  });

  it.each([
    ['wukong tang_monk hunter_liu earth_god pikachu', 'no_such_hero'],
    ['wukong tang_monk hunter_liu bajie bajie', 'hero_repeated'],
    ['wukong tang_monk hunter_liu earth_god guanyin', 'not_joined'],
    ['nezha tang_monk hunter_liu earth_god bajie', 'leader_stays'],
    ['wukong tang_monk', 'wrong_party_size'],
    ['wukong tang_monk hunter_liu earth_god bajie nezha', 'wrong_party_size'],
  ])('refuses %s: %s', (party, reason) => {
    const game = dressed();
    const before = saveOf(game);
    expect(arrange(game, party.split(' ') as HeroId[])).toEqual({ reason });
    expect(saveOf(game)).toBe(before);
  });
});

describe('the one-tap party', () => {
  it('takes a healer and the hardest hitters, and then has nothing to add', () => {
    const game = atTheInn({ bench: ['erlang', 'nezha'] });
    dispatch(game, { type: 'FieldStrongest' });
    const party = idsOf(game.state.party);
    expect(party).toEqual(expect.arrayContaining(['wukong', 'tang_monk', 'erlang', 'nezha']));
    expect(party.indexOf('tang_monk')).toBeGreaterThan(1);
    expect(dispatch(game, { type: 'FieldStrongest' })).toEqual({ reason: 'already_strongest' });
  });

  it('puts the toughest companions in front and the leader behind, and moves nobody who is in the right row', () => {
    const game = gameAt({ party: { wukong: 1, tang_monk: 1, bajie: 1, hunter_liu: 1 } });
    dispatch(game, { type: 'FieldStrongest' });
    expect(idsOf(game.state.party)).toEqual(['bajie', 'tang_monk', 'wukong', 'hunter_liu']);
  });
});
