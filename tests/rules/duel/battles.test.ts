import * as v from 'valibot';
import { ENCOUNTER_IDS, ENCOUNTERS } from '../../../assets/scripts/data/duel/encounters';
import { dispatch, stateHash } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { duelSchema } from '../../../assets/scripts/rules/systems/duel/state';
import { playDuelTurn } from '../../../tools/bots/duel';
import { reloaded } from '../scenario';
import { fight, onAuto, order, plainAttacks, playOut } from './fights';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

// Each boss with the equipment, of all that can be had before it, in which a search found plain attacks to do best.
describe.each([
  ['black_bear', 5, { iron_staff: 0, straw_cape: 0, farm_rake: 1 }],
  ['lady_white_bone', 10, { iron_staff: 0, realgar_vest: 1, grave_spade: 2, straw_cape: 2 }],
  ['goldfish_king', 14, { iron_staff: 0, pot_lid: 1, grave_spade: 2, paper_armour: 2 }],
  [
    'tiger_immortal',
    20,
    { twin_staff: 0, pot_lid: 0, clapper_rake: 1, thorn_gown: 1, luggage_pole: 2, mirror_plate: 2 },
  ],
  ['sai_taisui', 24, { twin_staff: 0, stage_armour: 0, clapper_rake: 1, thorn_gown: 1, luggage_pole: 2 }],
  ['six_eared_macaque', 28, { twin_staff: 0, thorn_gown: 0, rib_rake: 1, crab_shell: 1 }],
] as const)('%s, at level %i, over 20 seeds', (boss, level, wearing) => {
  const wins = (play, party) =>
    SEEDS.filter((seed) => playOut(fight(boss, { level, seed, ...party }), play) === 'won').length;

  it('always beats plain attacks, even with every bonus from the road and the best equipment', () => {
    expect([wins(plainAttacks, {}), wins(plainAttacks, { capped: true, wearing })]).toEqual([0, 0]);
  });

  it('always loses to a party that heeds its warnings, even with no remedy, no bonus and no equipment', () => {
    expect([wins(playDuelTurn, {}), wins(playDuelTurn, { capped: true })]).toEqual([20, 20]);
  });
});

it("lets auto win every fight short of a boss, below that boss's level, through states that can all be saved", () => {
  const levels = { cloud_ladder: 4, bone_cave: 8, river_palace: 12, rain_tower: 17, bell_cave: 21, mirror_cave: 25 };
  const lost = ENCOUNTER_IDS.filter((id) => {
    const outcome = playOut(fight(id, { level: levels[ENCOUNTERS[id].dungeon] }), (game) => {
      onAuto(game);
      v.parse(duelSchema, game.state.duel);
    });
    return outcome === 'lost';
  });
  expect(lost).toEqual([
    'black_bear',
    'lady_white_bone',
    'goldfish_king',
    'tiger_immortal',
    'sai_taisui',
    'six_eared_macaque',
  ]);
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

it.each(['tiger_immortal', 'sai_taisui', 'six_eared_macaque'] as const)(
  'keeps the rule of %s through a reload after every turn',
  (boss) => {
    const party = { level: 30, wearing: { stage_armour: 0, thorn_gown: 1 } };
    const unbroken = fight(boss, party);
    let game = fight(boss, party);
    for (let turn = 0; turn < 12; turn++) {
      [unbroken, game].forEach(playDuelTurn);
      game = reloaded(game);
    }
    expect(game.state.duel).toEqual(unbroken.state.duel);
  },
);
