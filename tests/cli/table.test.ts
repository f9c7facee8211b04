import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { ACHIEVEMENTS } from '../../assets/scripts/data/daily/achievements';
import { ENEMIES } from '../../assets/scripts/data/enemies';
import { HEROES } from '../../assets/scripts/data/heroes';
import { ITEMS } from '../../assets/scripts/data/items';
import { SETS } from '../../assets/scripts/data/items/sets';
import { RELICS } from '../../assets/scripts/data/relics';
import { TALENTS } from '../../assets/scripts/data/talents';
import { RECIPES } from '../../assets/scripts/data/trade/recipes';
import { BIN, json, westward } from './westward';

it('lists the stages, with --json anywhere on the line', () => {
  const stages = json('--json table stages');
  expect(stages).toHaveLength(2070);
  expect(stages[9]).toMatchObject({
    id: 10,
    chapter: 1,
    name: '第1章 Boss',
    boss: true,
    hp: 2800,
    attack: 42,
    gold: 400,
  });
});

it("lists a hero's growth up to the last finite level, with the cost of each next one", () => {
  const levels = json('table training --attack 20 --hp 100 --skill 10 --to 5059');
  expect(levels).toHaveLength(5059);
  expect(levels[9]).toEqual({ level: 10, attack: 63, hp: 272, skill: 19, cost: 110 });
});

it.each([
  ['heroes', HEROES],
  ['enemies', ENEMIES],
  ['items', ITEMS],
  ['sets', SETS],
  ['recipes', RECIPES],
  ['talents', TALENTS],
  ['relics', RELICS],
  ['achievements', ACHIEVEMENTS],
])('lists all the %s, each with a name of its own in both languages', (name, table) => {
  const rows = json(`table ${name} --json`);
  expect(rows.map(({ id }) => id).sort()).toEqual(Object.keys(table).sort());
  const distinct = ['name', 'nameEn'].map((field) => new Set(rows.map((row) => row[field])).size);
  expect(distinct).toEqual([rows.length, rows.length]);
});

it("lists the chapters of the road east, with their bosses' rules", () => {
  const chapters = json('table east');
  expect(chapters[1]).toEqual({
    id: 'descent_2',
    name: '东归 出门手续',
    nameEn: '83. Exit Papers',
    chapter: 83,
    leg: 'descent',
    region: 'vulture_peak',
    boss: 'clerk_kasyapa',
    stage: 830,
    rules: 'regrowth, web',
  });
  expect(chapters.pop().stage).toBe(2070);
});

it('lists the enemies and the bosses, in both languages', () => {
  const enemies = json('table --json enemies');
  expect(enemies[0]).toMatchObject({ id: 'hill_wolf', name: '巡山狼', nameEn: 'Patrol Wolf', boss: false });
  expect(enemies[9]).toMatchObject({ id: 'general_yin', name: '寅将军', boss: true, firstStage: 10 });
});

it('draws the heroes in columns that line up, with Chinese at double width', () => {
  const { stdout } = westward('table heroes');
  expect(stdout).toMatch(/wukong.*孙行者.*Sun Wukong.*legend/);
  const lines = stdout.trimEnd().split('\n');
  expect(new Set(lines.map((line) => line.replace(/\p{Script=Han}/gu, '..').length)).size).toBe(1);
});

it('ends quietly when the reader closes the pipe', async () => {
  const child = spawn(process.execPath, [BIN, 'table', 'training', '--to', '5000', '--json']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
