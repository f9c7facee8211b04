import * as v from 'valibot';
import { ENCOUNTER_IDS, ENCOUNTERS } from '../../../assets/scripts/data/duel/encounters';
import { dispatch, stateHash } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { duelSchema } from '../../../assets/scripts/rules/systems/duel/state';
import { playDuelTurn } from '../../../tools/bots/duel';
import { reloaded } from '../scenario';
import { fight, onAuto, order, plainAttacks, playOut } from './fights';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

describe.each([
  ['black_bear', 5],
  ['lady_white_bone', 10],
  ['goldfish_king', 14],
] as const)('%s, at level %i, over 20 seeds', (boss, level) => {
  const wins = (play, capped) =>
    SEEDS.filter((seed) => playOut(fight(boss, { level, seed, capped }), play) === 'won').length;

  it('always beats plain attacks, even with every bonus from the road', () => {
    expect([wins(plainAttacks, false), wins(plainAttacks, true)]).toEqual([0, 0]);
  });

  it('always loses to a party that heeds its warnings, even with no remedy and no bonus', () => {
    expect([wins(playDuelTurn, false), wins(playDuelTurn, true)]).toEqual([20, 20]);
  });
});

it("lets auto win every fight short of a boss, below that boss's level, through states that can all be saved", () => {
  const levels = { cloud_ladder: 4, bone_cave: 8, river_palace: 12 };
  const lost = ENCOUNTER_IDS.filter((id) => {
    const outcome = playOut(fight(id, { level: levels[ENCOUNTERS[id].dungeon] }), (game) => {
      onAuto(game);
      v.parse(duelSchema, game.state.duel);
    });
    return outcome === 'lost';
  });
  expect(lost).toEqual(['black_bear', 'lady_white_bone', 'goldfish_king']);
});

it('plays out the same, and pays once, when it is reloaded after every turn', () => {
  const party = { level: 9, bag: { temple_tea: 2 } };
  const unbroken = fight('lady_white_bone', party);
  playOut(unbroken, playDuelTurn);

  let game = fight('lady_white_bone', party);
  while (game.state.duel.battle.outcome === null) {
    playDuelTurn(game);
    game = reloaded(game);
  }
  expect(dispatch(game, { type: 'DuelAuto' })).toEqual({ reason: 'no_duel' });
  expect(stateHash(game.state)).toBe(stateHash(unbroken.state));
  expect([game.state.duel.party[0].exp, countOf(game.state, 'alms_feast')]).toEqual([260, 1]);
});

it('loses nothing in a defeat: the remedies come back and the party is whole', () => {
  const game = fight('black_bear', { bag: { string_of_crackers: 2 } });
  order(game, 'string_of_crackers', 3);
  expect(countOf(game.state, 'string_of_crackers')).toBe(1);
  const resumed = reloaded(game);
  expect(playOut(resumed, plainAttacks)).toBe('lost');
  expect(countOf(resumed.state, 'string_of_crackers')).toBe(2);
  expect(resumed.state.duel.party).toEqual(Array(3).fill({ level: 1, exp: 0, wounds: 0, mpSpent: 0 }));
});

it.each([
  ['nobody to move', (battle) => (battle.queue = [])],
  ['a fallen fighter to move', (battle) => (battle.units[0].hp = 0)],
  ['a foe missing', (battle) => battle.units.pop()],
  ['more HP than a fighter has room for', (battle) => (battle.units[1].hp = 999)],
  ['a disguise among several foes', (battle) => (battle.guise = 4)],
])('does not load a battle with %s', (_, damage) => {
  const { duel } = fight('wolf_pair').state;
  damage(duel.battle);
  expect(v.is(duelSchema, duel)).toBe(false);
});

// The road earns 205 a second here.
it.each([
  ['wolf_pair', 20, 2460],
  ['white_scholar', 20, 7380],
  ['black_bear', 20, 18_450],
  ['black_bear', 1, 0],
] as const)('pays for %s, fought at level %i, %i gold', (encounter, level, gold) => {
  const game = fight(encounter, { level });
  const before = game.state.gold;
  playOut(game, plainAttacks);
  expect([game.state.gold - before, game.state.duel.battle.gold]).toEqual([gold, gold]);
});
