import { Component, instantiate, Node, NodePool, tween, UITransform, Vec3 } from '../../tools/player/cc';
import type { HeadlessGame } from '../../tools/player/headless';
import { box, launchEmpty } from './scratch';

let game: HeadlessGame;
let canvas: Node;
let log: string[];

class Spy extends Component {
  onLoad() {
    log.push(`${this.node.name} load`);
  }
  onEnable() {
    log.push(`${this.node.name} enable`);
  }
  start() {
    log.push(`${this.node.name} start`);
  }
  onDisable() {
    log.push(`${this.node.name} disable`);
  }
  onDestroy() {
    log.push(`${this.node.name} destroy`);
  }
  unuse() {
    log.push(`${this.node.name} unuse`);
  }
  reuse(args: ArrayLike<unknown>) {
    log.push(`${this.node.name} reuse ${args[1]}`);
  }
}

function spy(name: string, parent: Node | null = null) {
  const node = new Node(name);
  node.addComponent(Spy);
  node.parent = parent;
  return node;
}

function frames(...deltasMs: number[]) {
  for (const deltaMs of deltasMs) game.frame(deltaMs);
}

beforeEach(async () => {
  ({ game, canvas } = await launchEmpty());
  log = [];
});

describe('a subtree', () => {
  it('runs nothing until it is active, then every onLoad, every onEnable, and start in the next frame', () => {
    const parent = spy('parent');
    spy('child', parent);
    spy('hidden', parent).active = false;
    expect(log).toEqual([]);
    canvas.addChild(parent);
    expect(log.splice(0)).toEqual(['parent load', 'child load', 'parent enable', 'child enable']);
    frames(16, 16);
    expect(log).toEqual(['parent start', 'child start']);
  });

  it('is disabled as soon as it is destroyed, and is gone at the end of the frame', () => {
    const parent = spy('parent', canvas);
    spy('child', parent);
    log = [];
    parent.destroy();
    expect([log.splice(0), parent.isValid, canvas.children.length]).toEqual([
      ['parent disable', 'child disable'],
      true,
      1,
    ]);
    frames(16);
    expect([log, parent.isValid, canvas.children.length]).toEqual([['child destroy', 'parent destroy'], false, 0]);
  });

  it('is copied by instantiate with no parent, sharing nothing', () => {
    const original = box(canvas, 'original', 30, 40);
    box(original, 'inner');
    const copy = instantiate(original);
    copy.setPosition(5, 0);
    expect([copy.parent, copy.getComponent(UITransform)?.height, original.position.x]).toEqual([null, 40, 0]);
    expect(copy.getChildByName('inner')?.parent).toBe(copy);
  });
});

describe('a timer', () => {
  it('skips its first frame, fires at most once a frame and drops the remainder', () => {
    const fired = jest.fn();
    canvas.addComponent(Spy).schedule(fired, 0.1);
    frames(500, 350, 90, 20);
    expect(fired.mock.calls).toEqual([[0.35], [0.11]]);
  });

  it('runs once more than its repeat count', () => {
    const fired = jest.fn();
    canvas.addComponent(Spy).schedule(fired, 0, 2);
    frames(16, 16, 16, 16, 16, 16);
    expect(fired).toHaveBeenCalledTimes(3);
  });

  it('counts no time while its component is disabled, while the game is hidden, or in a long gap', () => {
    const fired = jest.fn();
    const component = canvas.addComponent(Spy);
    component.scheduleOnce(fired, 0.5);
    frames(0, 60_000);
    component.enabled = false;
    frames(900);
    component.enabled = true;
    game.hide();
    frames(900);
    game.show();
    frames(400);
    expect(fired).not.toHaveBeenCalled();
    frames(100, 900);
    expect(fired).toHaveBeenCalledTimes(1);
  });
});

describe('a NodePool', () => {
  it('detaches before unuse, hands out the newest first, and passes reuse one list', () => {
    const pool = new NodePool(Spy);
    const nodes = [spy('old', canvas), spy('new', canvas)];
    log = [];
    nodes.forEach((node) => pool.put(node));
    expect([pool.get('a', 'b')?.name, pool.size()]).toEqual(['new', 1]);
    expect(log).toEqual(['old disable', 'old unuse', 'new disable', 'new unuse', 'new reuse b']);
  });

  it("holds a node's tween, which goes on when the node is used again", () => {
    const node = box(canvas, 'node');
    const pool = new NodePool();
    tween(node).to(1, { angle: 100 }).start();
    frames(0, 250);
    pool.put(node);
    frames(500);
    canvas.addChild(pool.get() as Node);
    frames(250);
    expect(node.angle).toBe(50);
  });
});

describe('a tween', () => {
  it('repeats only its last step, and carries spare time into the next', () => {
    const node = box(canvas, 'node');
    const done = jest.fn();
    tween(node)
      .by(0.25, { angle: 10 })
      .by(0.25, { position: new Vec3(8, 0, 0) })
      .repeat(2)
      .call(done)
      .start();
    frames(0, 625);
    expect([node.angle, node.position.x, done.mock.calls.length]).toEqual([10, 12, 0]);
    frames(500, 500);
    expect([node.angle, node.position.x, done.mock.calls.length]).toEqual([10, 16, 1]);
  });

  it('leaves alone what a shorter parallel branch has finished with', () => {
    const target = { quick: 0, slow: 0 };
    tween(target)
      .parallel(tween().to(0.25, { quick: 1 }), tween().to(1, { slow: 8 }, { easing: 'quadIn' }))
      .start();
    frames(0, 250);
    target.quick = 7;
    frames(250);
    expect(target).toEqual({ quick: 7, slow: 2 });
  });
});
