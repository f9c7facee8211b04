import { Layout, Node, ResolutionPolicy, view, Widget } from '../../tools/player/cc';
import type { HeadlessGame } from '../../tools/player/headless';
import { box, launchEmpty, placeOf, sizeOf } from './scratch';

const [TOP, LEFT, RIGHT] = [1, 8, 32];
let game: HeadlessGame;
let canvas: Node;

beforeEach(async () => {
  ({ game, canvas } = await launchEmpty({ width: 360, height: 800 }));
});

describe('a Widget', () => {
  it('stretches between opposite edges at the end of the frame, and follows the window', () => {
    const bar = box(canvas, 'bar');
    Object.assign(bar.addComponent(Widget), { alignFlags: TOP | LEFT | RIGHT, top: 10, left: 20, right: 60 });
    expect(sizeOf(bar)).toEqual([100, 100]);
    game.frame();
    expect([sizeOf(canvas), sizeOf(bar), placeOf(bar)]).toEqual([
      [720, 1600],
      [640, 100],
      [-20, 740],
    ]);
    game.resize(1280, 640);
    view.setDesignResolutionSize(720, 1280, ResolutionPolicy.FIXED_HEIGHT);
    game.frame();
    expect([sizeOf(bar), placeOf(bar)]).toEqual([
      [2480, 100],
      [-20, 580],
    ]);
  });

  it('pulls a moved node back only in the ALWAYS mode', () => {
    const nodes = [Widget.AlignMode.ALWAYS, Widget.AlignMode.ON_WINDOW_RESIZE].map((_alignMode) => {
      const node = box(new Node(), 'node');
      Object.assign(node.addComponent(Widget), { alignFlags: TOP, _alignMode });
      canvas.addChild(node);
      return node;
    });
    game.frame();
    for (const node of nodes) node.setPosition(0, 5);
    game.frame();
    expect(nodes.map(placeOf)).toEqual([
      [0, 750],
      [0, 5],
    ]);
  });
});

describe('a Layout', () => {
  function list(settings: Partial<Layout>, count: number) {
    const node = box(canvas, 'list', 250, 10);
    Object.assign(node.addComponent(Layout), { resizeMode: Layout.ResizeMode.CONTAINER, ...settings });
    for (let index = 0; index < count; index++) box(node, 'cell', 100, 40);
    game.frame();
    return node;
  }

  it('stacks a column from the top, and closes up when a child is hidden', () => {
    const column = list({ type: Layout.Type.VERTICAL, spacingY: 10, paddingTop: 20 }, 3);
    expect([sizeOf(column), column.children.map(placeOf)]).toEqual([
      [250, 160],
      [
        [0, 40],
        [0, -10],
        [0, -60],
      ],
    ]);
    column.children[1].active = false;
    game.frame();
    expect([sizeOf(column), placeOf(column.children[2])]).toEqual([
      [250, 110],
      [0, -35],
    ]);
  });

  it('lines a row up from the left', () => {
    const row = list({ type: Layout.Type.HORIZONTAL, spacingX: 20 }, 2);
    expect([sizeOf(row), row.children.map(placeOf)]).toEqual([
      [220, 10],
      [
        [-60, 0],
        [60, 0],
      ],
    ]);
  });

  it('starts a new row of a grid when the next cell would not fit', () => {
    const grid = list({ type: Layout.Type.GRID, spacingX: 10, spacingY: 20, paddingLeft: 5 }, 3);
    expect([sizeOf(grid), grid.children.map(placeOf)]).toEqual([
      [250, 100],
      [
        [-70, 30],
        [40, 30],
        [-70, -30],
      ],
    ]);
  });
});
