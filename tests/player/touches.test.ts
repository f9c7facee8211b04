import { BlockInputEvents, Button, type EventTouch, Mask, Node, ScrollView, Vec2 } from '../../tools/player/cc';
import type { HeadlessGame } from '../../tools/player/headless';
import { box, launchEmpty } from './scratch';

const { TOUCH_START, TOUCH_END, TOUCH_CANCEL } = Node.EventType;
let game: HeadlessGame;
let canvas: Node;
let log: string[];

function listen(node: Node, ...types: string[]) {
  for (const type of types) node.on(type, () => log.push(`${node.name} ${type}`));
  return node;
}

function button(parent: Node, name: string) {
  const node = box(parent, name);
  node.addComponent(Button);
  return listen(node, Button.EventType.CLICK);
}

beforeEach(async () => {
  ({ game, canvas } = await launchEmpty());
  log = [];
});

it('gives a touch to the topmost listener: down through capture, up through parents, never to a sibling', () => {
  canvas.on(TOUCH_START, (event: EventTouch) => log.push(`captured for ${event.target.name}`), undefined, true);
  listen(canvas, TOUCH_START);
  const below = listen(box(canvas, 'below'), TOUCH_START);
  listen(box(canvas, 'above'), TOUCH_START);
  box(canvas, 'deaf');
  game.tap(below);
  expect(log).toEqual(['captured for above', 'above touch-start', 'Canvas touch-start']);
});

it('cancels a touch that is released outside, but tells nothing to a node that was hidden under the finger', () => {
  const node = listen(box(canvas, 'node'), TOUCH_END, TOUCH_CANCEL);
  game.touchStart(node);
  game.touchEnd({ x: 411, y: 640 });
  game.touchStart(node);
  node.active = false;
  game.touchEnd();
  expect(log).toEqual(['node touch-cancel']);
});

it('gives no touch to a node with no UITransform, or to the part of one that a mask hides', () => {
  canvas.addChild(listen(new Node('boxless'), TOUCH_START));
  const window = box(canvas, 'window', 20, 20);
  window.addComponent(Mask);
  listen(box(window, 'clipped'), TOUCH_START);
  expect([game.tap({ x: 369, y: 640 })?.name, game.tap({ x: 371, y: 640 })]).toEqual(['clipped', undefined]);
  expect(log).toEqual(['clipped touch-start']);
});

it('clicks a button only while it is interactable and uncovered', () => {
  const node = button(canvas, 'button');
  const component = node.getComponent(Button) as Button;
  game.tap(node);
  component.interactable = false;
  game.tap(node);
  component.interactable = true;
  box(canvas, 'veil').addComponent(BlockInputEvents);
  game.tap(node);
  expect(log).toEqual(['button click']);
});

it("takes a child's touch for scrolling once it has moved more than 7 units, and bounces back from the end", () => {
  const scroll = box(new Node(), 'scroll', 200, 200);
  const content = box(scroll, 'content', 200, 300);
  const row = button(content, 'row');
  Object.assign(scroll.addComponent(ScrollView), { _content: content, inertia: false });
  canvas.addChild(scroll);
  for (const y of [647, 648, 900]) {
    game.touchStart({ x: 360, y: 640 });
    game.touchMove({ x: 360, y });
    game.touchEnd();
  }
  expect([log, row.worldPosition.y]).toEqual([['row click'], 915]);
  game.frame(1000);
  expect(content.position.y).toBe(50);
});

it('scrolls to the bottom, and to an offset from the top but never past either end', () => {
  const scroll = box(new Node(), 'scroll', 200, 200);
  const content = box(scroll, 'content', 200, 300);
  const view = Object.assign(scroll.addComponent(ScrollView), { _content: content });
  canvas.addChild(scroll);
  view.scrollToBottom();
  expect([view.getScrollOffset().y, content.position.y]).toEqual([100, 50]);
  const reached = [30, -10, 500].map((y) => {
    view.scrollToOffset(new Vec2(0, y));
    return content.position.y;
  });
  expect(reached).toEqual([-20, -50, 50]);
});
