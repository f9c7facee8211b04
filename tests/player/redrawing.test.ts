import { Color, Node, Sprite, UIOpacity, UITransform } from '../../tools/player/cc';
import { box, launchEmpty } from './scratch';

const spriteOf = (node: Node) => node.getComponent(Sprite) as Sprite;

const CHANGES: [string, (node: Node) => unknown][] = [
  ['moves', (node) => node.setPosition(1, 2)],
  ['is resized', (node) => node.getComponent(UITransform)?.setContentSize(5, 5)],
  ['fades', (node) => ((node.getComponent(UIOpacity) as UIOpacity).opacity = 9)],
  ['is tinted', (node) => (spriteOf(node).color = new Color(1, 2, 3))],
  ['has its sprite disabled', (node) => (spriteOf(node).enabled = false)],
  ['loses its sprite', (node) => spriteOf(node).destroy()],
  ['gains a component', (node) => node.addComponent(UIOpacity)],
  ['gains a child', (node) => node.addChild(new Node())],
  ['loses a child', (node) => node.children[0].removeFromParent()],
  ['hides a child', (node) => (node.children[0].active = false)],
  ['reorders its children', (node) => node.children[0].setSiblingIndex(1)],
];

it.each(CHANGES)('has a node that %s drawn again, with its ancestors and not its sibling', async (_, change) => {
  const { game, canvas } = await launchEmpty();
  const [node, sibling] = [box(canvas, 'node'), box(canvas, 'sibling')];
  for (const name of ['first', 'second']) box(node, name);
  node.addComponent(Sprite);
  node.addComponent(UIOpacity);
  game.frame();
  const watched = [canvas, node, sibling];
  for (const each of watched) each._needsDrawing = false;
  change(node);
  game.frame();
  expect(watched.map((each) => each._needsDrawing)).toEqual([true, true, false]);
});
