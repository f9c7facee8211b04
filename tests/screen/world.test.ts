import type { Legend } from '../../assets/scripts/data/world/plan';
import { mapOf } from '../../assets/scripts/rules/world/map';
import { saveWith } from './saves';
import { inScene } from './visits';

const LEGEND: Legend = {
  '.': 'grass',
  '~': 'water',
  '=': 'bridge',
  T: { prop: 'pillar' },
  c: { prop: 'chest' },
  L: { prop: 'lantern' },
};
const OPEN_ROW = '.'.repeat(60);
const ROWS = Array.from({ length: 60 }, () => OPEN_ROW);
ROWS[4] = '~~~=~~~'.padEnd(60, '.');
ROWS[30] = `${'.'.repeat(28)}c.T`.padEnd(60, '.');
ROWS[38] = `${'.'.repeat(30)}L`.padEnd(60, '.');
const MAP = mapOf({ ground: 'grass', legend: LEGEND, rows: ROWS });

/** The base's scene, with its own component switched off, so that the test says what the map shows. */
async function openMap() {
  const game = await inScene('Base', saveWith({ cleared: 200, level: 200 }));
  game.watch(100);
  game.all('Content')[0].getComponentInChildren('BaseScene').enabled = false;
  const view = game.all('Map')[0].getComponent('MapView');
  view.zoom = 1;
  view.show(MAP);
  const frame = game.host.script('components/shell/pictures').pictures.hero('wukong');
  const actor = (id, x, y, more = {}) => ({ id, frame, at: { x, y }, ...more });
  const draw = (x, y, actors = [], darkness = 0) => view.draw({ focus: { x, y }, actors, darkness });
  const shown = (layer) => game.all(`Map/${layer}`)[0].children.filter((node) => node.active);
  const names = (layer) => shown(layer).map((node) => node.name);
  const colour = (name) => game.all(`Standing/${name}`)[0].getComponent('cc.Sprite').color;
  return { game, view, actor, draw, names, colour, frame };
}

it('sorts, culls, lights and labels what stands on a map, and follows it with no new nodes', async () => {
  const { game, view, actor, draw, names, colour, frame } = await openMap();

  draw(30, 33, [actor('Near', 30, 30.5), actor('Far', 30, 29.5), actor('Away', 5, 5)]);
  expect(names('Standing')).toEqual(['Far', 'chest', 'pillar', 'Near', 'lantern']);
  view.setProp({ x: 28, y: 30 }, 'chest_open');
  view.setProp({ x: 30, y: 38 }, null);
  draw(30, 29, [actor('Player', 30, 29.6, { scale: 0.4, isPlayer: true })]);
  expect(names('Standing')).toEqual(['Player', 'chest_open', 'pillar']);
  expect([colour('pillar').a, colour('chest_open').a]).toEqual([125, 255]);

  const sides = ['w', 'n', 'e', 's'].map((facing) => {
    draw(30, 33, [actor('Walker', 30, 33, { facing })]);
    return Math.sign(game.all('Standing/Walker')[0].scale.x);
  });
  expect(sides).toEqual([-1, -1, 1, 1]);

  draw(30, 33, [actor('Elder', 31, 33, { name: 'Elder Gao', bubble: frame }), actor('Wolf', 29, 33, { bar: 0.5 })]);
  expect(game.texts('Tags/Name')).toEqual(['Elder Gao']);
  expect([game.all('Tags/Bubble').length, game.all('Tags/Bar').length]).toEqual([1, 1]);

  view.show(MAP);
  draw(30, 33, [actor('Lit', 31, 38), actor('Unlit', 33, 26)], 1);
  expect([game.shows('Night/Shade'), names('Glows').length, colour('Unlit').r]).toEqual([true, 1, 104]);
  expect(colour('Lit').r).toBeGreaterThan(220);

  draw(0, 0);
  expect(game.shows('Night')).toBe(false);
  expect(names('Pieces').filter((name) => name.startsWith('rail'))).toEqual(['rail_along', 'rail_along']);
  const left = game.all('Map')[0].worldPosition.x - 360;
  expect(view.pointOf({ x: 0, y: 0 }).x - left).toBeCloseTo(146);

  const cross = () => Array.from({ length: 10 }, (_, step) => draw(6 * step, 6 * step));
  cross();
  const nodes = game.nodeCount;
  cross();
  expect(game.nodeCount).toBe(nodes);
  expect(game.all('Map/Pieces')[0].children.length).toBeLessThan(400);
});

it('parts figures on one tile, fades one that hides a face, and keeps names off each other', async () => {
  const { game, actor, draw, colour } = await openMap();
  game.store.changeSettings({ reducedMotion: true });
  const xOf = (path) => game.all(path)[0].worldPosition.x;
  const small = { scale: 0.68 };

  draw(10, 10, [actor('Player', 10, 10, small), actor('Pet', 10, 10, small)]);
  expect(xOf('Standing/Pet') - xOf('Standing/Player')).toBeCloseTo(54);

  const giant = actor('Giant', 10, 11, { scale: 2 });
  draw(20, 10, [actor('Player', 20, 10, small), { ...giant, at: { x: 20, y: 11 } }]);
  expect([colour('Giant').a, colour('Player').a]).toEqual([125, 255]);
  draw(12, 14, [actor('Bystander', 10, 10, small), giant]);
  expect(colour('Giant').a).toBe(255);

  const named = { ...small, name: 'The Squire of Gao' };
  draw(10, 14, [actor('Left', 10, 10, named), actor('Right', 11, 10, named)]);
  const [left, right] = game.all('Tags/Name').map(({ worldPosition }) => worldPosition.y);
  expect(Math.abs(left - right)).toBeGreaterThanOrEqual(32);
});

it('reports a tap as a tile, and a thumb or the keys as one of eight directions', async () => {
  const { game, view, draw } = await openMap();
  const { host } = game;
  const taps = [];
  view.onTap = (tile) => taps.push(tile);
  draw(30, 30);
  game.tapAt(view.pointOf({ x: 32, y: 28 }));
  host.touchStart(view.pointOf({ x: 30, y: 30 }));
  host.touchMove(view.pointOf({ x: 28, y: 30 }));
  host.touchEnd();
  expect([taps, game.shows('Map/Marker')]).toEqual([[{ x: 32, y: 28 }], true]);

  const [pad] = game.all('Stick');
  const turns = [];
  pad.getComponent('Stick').onTurn = (direction) => turns.push(direction);
  const { x, y } = pad.worldPosition;
  host.touchStart({ x: x + 5, y });
  host.touchMove({ x: x + 60, y: y + 10 });
  host.touchMove({ x: x + 300, y: y + 300 });
  host.touchEnd();
  expect(turns.splice(0)).toEqual(['e', 'ne', undefined]);

  host.keyDown('KEY_A');
  host.keyDown('ARROW_DOWN');
  host.keyUp('KEY_A');
  host.hide();
  expect(turns).toEqual(['w', 'sw', 's', undefined]);
  expect(taps).toHaveLength(1);
});
