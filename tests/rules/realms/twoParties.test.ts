import fc from 'fast-check';
import type { HeroId } from '../../../assets/scripts/data/heroes';
import { advance, dispatch, stateHash, type Command, type Game } from '../../../assets/scripts/rules';
import { idsOf } from '../../../assets/scripts/rules/party';
import { isReadyToBreakThrough, secondParty } from '../../../assets/scripts/rules/systems/realms';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { kitted, outfit, putOn, stock } from '../items/bag';
import { gameAt, MINUTE, only, reloaded, saveOf, watch } from '../scenario';

const FIRST: HeroId[] = ['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie'];
const SECOND: HeroId[] = ['nezha', 'erlang', 'guanyin', 'wukong', 'muzha'];
const LAST_SINGLE_RANK = 14;

/** Strong enough to win at a blow. */
function atTheVoid(bench: HeroId[] = ['nezha', 'erlang', 'guanyin', 'muzha', 'woodcutter'], rank = LAST_SINGLE_RANK) {
  const party = Object.fromEntries(FIRST.map((id, place) => [id, 1000 + place]));
  const game = gameAt({ stage: 430, party, bench, rank });
  stock(game, { tiger_fork: 1 });
  putOn(game, 'wukong', 'tiger_fork');
  dispatch(game, { type: 'SetSecondParty', party: SECOND });
  return game;
}

const fielded = ({ state }: Game) => idsOf(state.party);

function until(game: Game, isTime: () => unknown) {
  for (let waited = 0; !isTime() && waited < MINUTE; waited += 10) advance(game, 10);
  return game;
}

function inSecondFight(game = atTheVoid()) {
  dispatch(game, { type: 'BreakThrough' });
  return until(game, () => game.state.fight.bout?.kind === 'second_fight');
}

it.each([
  [LAST_SINGLE_RANK - 1, ['breakthrough']],
  [LAST_SINGLE_RANK, ['breakthrough', 'second_fight']],
])('from rank %d, a breakthrough is %j, and wins one rank', (rank, kinds) => {
  const game = atTheVoid(undefined, rank);
  dispatch(game, { type: 'BreakThrough' });
  const sequels = only('BoutStarted', watch(game, MINUTE)).map(({ bout }) => bout.kind);
  expect([['breakthrough', ...sequels], game.state.realm.rank]).toEqual([kinds, rank + 1]);
});

it("puts the second party in the first one's levels and gear, and then gives them back", () => {
  const game = atTheVoid();
  const before = kitted(game);
  expect(kitted(reloaded(inSecondFight(game)))).toEqual([
    'nezha 1000 tiger_fork',
    'erlang 1001',
    'guanyin 1002',
    'wukong 1003 old_gourd rice_wine',
    'muzha 1004',
  ]);
  expect(game.state.realm.rank).toBe(LAST_SINGLE_RANK);
  advance(game, MINUTE);
  expect(kitted(game)).toEqual(before);
});

it('rehearses the second fight with the heroes who then fight it', () => {
  const game = atTheVoid();
  const { party, heroes } = matchupOf(game, { bout: { kind: 'second_fight', index: LAST_SINGLE_RANK + 1 } });
  const attacks = heroes.map(({ attack }) => attack);
  expect([party, attacks]).toEqual([SECOND, inSecondFight(game).heroes.map(({ attack }) => attack)]);
});

it('wins nothing if the second party loses', () => {
  const game = inSecondFight();
  game.state.fight.enemies[0].hp = 1e300;
  expect(only('BreakthroughLost', watch(game, MINUTE))).toHaveLength(1);
  expect([game.state.realm.rank, fielded(game)]).toEqual([LAST_SINGLE_RANK, FIRST]);
});

it('does not call the second party if the first loses', () => {
  const game = atTheVoid();
  dispatch(game, { type: 'BreakThrough' });
  game.state.fight.enemies[0].hp = 1e300;
  expect(only('BoutStarted', watch(game, MINUTE))).toEqual([]);
});

it('is not suggested while the second party would lose', () => {
  const game = atTheVoid();
  const { encounter } = matchupOf(game, { bout: { kind: 'second_fight', index: LAST_SINGLE_RANK + 1 } });
  const limit = jest.replaceProperty(encounter, 'limitMs', 1);
  expect(isReadyToBreakThrough(game)).toBe(false);
  limit.restore();
  expect(isReadyToBreakThrough(reloaded(game))).toBe(true);
});

it('brings the first party back for a rebirth', () => {
  const game = inSecondFight();
  expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
  expect([fielded(reloaded(game)), outfit(game, 'wukong')]).toEqual([FIRST, ['old_gourd', 'rice_wine', 'tiger_fork']]);
});

it.each<[Command, string]>([
  [{ type: 'SwapHero', incoming: 'woodcutter', outgoing: 'wukong' }, 'parties_fixed'],
  [{ type: 'Arrange', party: ['woodcutter', ...SECOND.slice(1)] }, 'parties_fixed'],
  [{ type: 'SetSecondParty', party: null }, 'parties_fixed'],
  [{ type: 'BreakThrough' }, 'bout_under_way'],
])('refuses %j from the first win until the second fight is over', (command, reason) => {
  const game = atTheVoid();
  dispatch(game, { type: 'BreakThrough' });
  expect(
    dispatch(
      until(game, () => game.state.fight.sequel),
      command,
    ),
  ).toEqual({ reason });
  expect(
    dispatch(
      until(game, () => game.state.fight.resting),
      command,
    ),
  ).toEqual({ reason });
});

it('comes to the same state however the time is cut, with saves between', () => {
  const begun = atTheVoid();
  dispatch(begun, { type: 'BreakThrough' });
  const whole = reloaded(begun);
  advance(whole, 8000);
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 800 }), { maxLength: 10 }), (steps) => {
    let game = reloaded(begun);
    for (const step of steps) {
      advance(game, step);
      game = reloaded(game);
    }
    advance(game, 8000 - game.state.now);
    expect(stateHash(game.state)).toBe(stateHash(whole.state));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
  expect([whole.state.realm.rank, fielded(whole)]).toEqual([LAST_SINGLE_RANK + 1, FIRST]);
});

describe('the second party', () => {
  const twice = (game: Game) => secondParty(game.state).filter((id) => fielded(game).includes(id));

  it('shares only the leader with the first, until the player chooses and after', () => {
    const game = atTheVoid();
    dispatch(game, { type: 'SetSecondParty', party: null });
    expect([secondParty(game.state).length, twice(game)]).toEqual([5, ['wukong']]);
    const before = saveOf(game);
    const party: HeroId[] = ['bajie', ...SECOND.slice(1)];
    expect([dispatch(game, { type: 'SetSecondParty', party }), saveOf(game)]).toEqual([
      { reason: 'in_first_party' },
      before,
    ]);
  });

  it('fills the place of one whom the first party takes, and keeps the others where they were', () => {
    const game = atTheVoid(['nezha', 'erlang', 'guanyin', 'muzha']);
    dispatch(game, { type: 'SwapHero', incoming: 'erlang', outgoing: 'bajie' });
    expect(secondParty(game.state)).toEqual(['nezha', 'bajie', 'guanyin', 'wukong', 'muzha']);
  });

  it.each<[HeroId[], number]>([
    [[], 5],
    [['nezha', 'erlang', 'guanyin'], 2],
  ])('with only %j on the bench, has %d who fight twice, and can still win', (bench, count) => {
    const game = atTheVoid(bench);
    expect(twice(game)).toHaveLength(count);
    dispatch(game, { type: 'BreakThrough' });
    advance(game, MINUTE);
    expect([game.state.realm.rank, fielded(game)]).toEqual([LAST_SINGLE_RANK + 1, FIRST]);
  });
});
