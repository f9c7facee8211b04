import { spawnSync } from 'node:child_process';
import { shield } from '../../assets/scripts/data/actions';
import { BUILDINGS } from '../../assets/scripts/data/base/buildings';
import { ORDERS } from '../../assets/scripts/data/base/caravans';
import { CRAFTS } from '../../assets/scripts/data/base/crafts';
import { HYBRIDS } from '../../assets/scripts/data/beasts/breeding';
import { TRAITS } from '../../assets/scripts/data/beasts/traits';
import { BOSS_LEVELS, ENCOUNTERS } from '../../assets/scripts/data/duel/encounters';
import { PIECE_IDS, PIECES } from '../../assets/scripts/data/duel/equipment';
import { SKILLS } from '../../assets/scripts/data/duel/skills';
import { ENEMIES, ENEMY_IDS } from '../../assets/scripts/data/enemies';
import { HERO_IDS, HEROES } from '../../assets/scripts/data/heroes';
import { ITEM_IDS, ITEMS } from '../../assets/scripts/data/items';
import { LEVELS } from '../../assets/scripts/data/levels';
import { LOCKS } from '../../assets/scripts/data/locks';
import { RELICS } from '../../assets/scripts/data/relics';
import { ACTS } from '../../assets/scripts/data/story/acts';
import { DIRECTIONS } from '../../assets/scripts/data/story/directions';
import { PLACES, SPOT_IDS, SPOTS } from '../../assets/scripts/data/story/maps';
import { QUESTS } from '../../assets/scripts/data/story/quests';
import { STOCK } from '../../assets/scripts/data/story/shops';
import { TALENTS } from '../../assets/scripts/data/talents';
import { TEXTS } from '../../assets/scripts/data/text';
import { SCRIPT, TALK_IDS } from '../../assets/scripts/data/text/story/script';
import { RECIPES } from '../../assets/scripts/data/trade/recipes';
import { VOW_IDS, VOWS } from '../../assets/scripts/data/vows';
import { OVERLORDS } from '../../assets/scripts/data/wilds/overlords';
import { SPECIES_IDS } from '../../assets/scripts/data/wilds/species';
import { stageAt } from '../../assets/scripts/rules/core/stages';
import { surveyOf } from '../../assets/scripts/rules/systems/wilds';
import { CHECKS, verdictOn } from '../../tools/cli/checks';
import { BROKEN_TABLES } from '../extension/fakeEditor';
import { BIN, westward } from './westward';

/** A change to the real tables, as the row, its field and the wrong value. */
type Change = [row: object, field: string | number, value: unknown];

const added = (ids: readonly string[], id: string): Change => [ids, ids.length, id];
const stack = (item: string, count = 1) => [{ item, count }];
const newItem: Change[] = [added(ITEM_IDS, 'moon'), [ITEMS, 'moon', { type: 'material', value: 1 }]];

const PLANTED: [check: string, fault: string, ...Change[]][] = [
  ['item-references', 'crafts.wooden_axe → wool', [CRAFTS.wooden_axe, 'cost', stack('wool')]],
  ['enemy-references', 'encounters.wolf_pair → hill_woof', [ENCOUNTERS.wolf_pair, 'foes', ['hill_woof']]],
  ['spot-references', 'quests.one_ox → nobody', [QUESTS.one_ox, 'giver', 'nobody']],
  ['keys', 'items.pass_flowing_sands', [LOCKS, 91, { wins: 1 }]],
  ['item-sources', 'items.moon', ...newItem],
  ['recipe-materials', 'recipes.iron_bun → wood', [RECIPES.iron_bun, 'materials', stack('wood')]],
  ['enemies-met', 'enemies.hermit', added(ENEMY_IDS, 'hermit')],
  ['encounters-met', 'encounters.wolf_pair', ...Object.values(PLACES).map((place): Change => [place, 'prowlers', []])],
  ['beast-dens', 'beasts.dodo', added(SPECIES_IDS, 'dodo')],
  ['talent-paths', 'talents.dead_weight', [TALENTS.dead_weight, 'needs', ['dead_weight']]],
  ['names', 'beast.dodo.name', added(SPECIES_IDS, 'dodo')],
  ['languages', 'train.title', [TEXTS.en, 'train.title', '修炼']],
  ['blanks', 'train.title', [TEXTS.en, 'train.title', 'Train {hero}']],
  ['punctuation', 'game.loading', [TEXTS.en, 'game.loading', 'Packing…']],
  ['item-names', 'items.wood: A name too long for a row', [TEXTS.en, 'item.wood.name', 'A name too long for a row']],
  ['hero-pictures', 'atlases/skills: skill_stranger', added(HERO_IDS, 'stranger')],
  ['road-pictures', 'regions/tang_frontier/scenery: landmark_pier', [LEVELS[0], 'landmark', 'pier']],
  ['icons', 'atlases/items: moon', ...newItem],
  ['wilds-pictures', 'beasts/buildings: hut_1_turned', [BUILDINGS.hut, 'width', 5]],
  ['stats', 'enemies.hill_wolf.attackSpeed = 0', [ENEMIES.hill_wolf, 'attackSpeed', 0]],
  ['amounts', 'crafts.wooden_axe.wood = 0.5', [CRAFTS.wooden_axe, 'cost', stack('wood', 0.5)]],
  ['amounts', 'orders.gao_roof.wood = 0.5', [ORDERS.gao_roof, 'goods', stack('wood', 0.5)]],
  ['locks', 'locks.9000.stage = 9000', [LOCKS, 9000, { wins: 1 }]],
  ['joining', 'heroes.wukong.joinsAtStage = 9000', [HEROES.wukong, 'joinsAtStage', 9000]],
  ['bosses', 'stages.20.hp = 1', [stageAt(20), 'hp', 1]],
  ['relic-faces', 'relic.cushion.line: {levels}', [TEXTS.en, 'relic.cushion.line', 'Slower by {percent}%.']],
  ['relic-figures', 'relics.gold_rope.everyMs = 1500', [RELICS.gold_rope.figures, 'everyMs', 1500]],
  ['relic-openings', 'relics.needle.opensAtStage = 20', [RELICS.needle, 'opensAtStage', 20]],
  ['vow-rows', 'atlases/vows: fasting', added(VOW_IDS, 'fasting')],
  ['vow-opening', 'vows.silence.opensAtStage = 500', [VOWS.silence[0], 'opensAtStage', 500]],
  ['vow-tiers', 'vows.silence.2.goal = 9000', [VOWS.silence[1], 'goal', 9000]],
  ['vow-rewards', 'habits.sweep', [VOWS.no_doctor[0], 'reward', VOWS.sober[0].reward]],
  ['trait-gains', 'traits.loyal', [TRAITS.loyal, 'adds', [shield('foes', 10)]]],
  ['trait-answers', 'boss_rules.scales', [TRAITS.scratcher, 'answers', []]],
  ['bred-only', 'hybrids.winged_lion', [HYBRIDS, 'winged_lion', ['dragon_turtle', 'snow_lion']]],
  ['trophies', 'techs.caravans → golden_sheaf', [OVERLORDS.harvest_emperor, 'comesAtStage', 226]],
  ['overlords', 'overlords.lord_steel.hp', [OVERLORDS.lord_steel, 'hp', 501]],
  ['haunts', 'haunts.brocade_pheasant', [surveyOf('meadow').haunt, 'at', { x: 0, y: 0 }]],
  ['spot-tiles', 'spots.squire', added(SPOT_IDS, 'squire')],
  ['ways', 'ways.nowhere', [SPOTS.gao_cave, 'way', 'nowhere']],
  ['spots-reached', 'spots.squire', [PLACES.gao_village, 'spots', { squire: SPOTS.squire }]],
  ['mazes', 'places.rain_tower_yard, after overseer_won: goat', [SPOTS.yard_rain, 'works', 'sun']],
  ['act-places', 'places.cart_slow', [ACTS.cart, 'places', []]],
  ['verdicts', 'quests.jar_of_rain', [DIRECTIONS.jar_of_rain_done, 'choices', []]],
  ['quest-supplies', 'quests.lost_ladle', [QUESTS.lost_ladle.goal, 'count', 2]],
  ['talks-used', 'script.aside', added(TALK_IDS, 'aside')],
  ['lines', 'script.prologue, line 1', [SCRIPT, 'prologue', [['wukong', '啊'.repeat(64), 'Ah']]]],
  ['piece-trades', 'equipment.iron_staff', [PIECES.iron_staff, 'percents', { attack: 10 }]],
  ['piece-sources', 'equipment.broom', added(PIECE_IDS, 'broom')],
  ['shop-stock', 'shops.gao_village: armour', [STOCK.gao_village, 'pieces', ['iron_staff']]],
  ['duel-bosses', 'encounters.wolf_pair', [BOSS_LEVELS, 'wolf_pair', 3]],
  ['duel-lessons', 'skills.whistle', [SKILLS, 'whistle', {}]],
  ['duel-pictures', 'duel/equipment: broom', added(PIECE_IDS, 'broom')],
];

function faultsWith(check: string, changes: Change[]) {
  const undo = changes.map(([row, field, value]) => {
    const [had, was] = [field in row, row[field]];
    row[field] = value;
    return () => (Array.isArray(row) ? row.pop() : had ? (row[field] = was) : Reflect.deleteProperty(row, field));
  });
  const { faults } = verdictOn(CHECKS.find(({ id }) => id === check));
  undo.forEach((step) => step());
  return faults;
}

it("finds no fault in the game's tables", () => {
  const { status, stdout, stderr } = westward('check');
  expect(stdout.split('\n').filter((line) => line && !line.startsWith('ok'))).toEqual([]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

it.each(PLANTED.map(([check, fault, ...changes]) => [check, fault, changes] as const))(
  'has %s name the fault "%s"',
  (check, fault, changes) => {
    expect(faultsWith(check, changes)).toContain(fault);
  },
);

it('has no check that is not shown to fail', () => {
  expect(CHECKS.map(({ id }) => id)).toEqual([...new Set(PLANTED.map(([check]) => check))]);
});

it('reports a check that throws as a fault', () => {
  expect(faultsWith('keys', [added(ITEM_IDS, 'moon')])).toEqual([expect.stringContaining('TypeError')]);
});

it('prints each fault under its rule, and exits with 1', () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--require', BROKEN_TABLES, BIN, 'check'], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^FAIL Counts are whole .*\n +recipes\.iron_bun\.gold = -5$/m);
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^westward: the tables have \d+ fault/),
  });
});
