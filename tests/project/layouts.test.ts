import { generate } from '../../tools/layouts/generator/generate';
import { asset, mask, node, type NodeLayout, type NodeOptions } from '../../tools/layouts/language';
import { progressBar, ref, scene, script, sprite, type Value } from '../../tools/layouts/language';
import { SampleProject, SCENE } from './SampleProject';

let sample: SampleProject;
beforeEach(() => (sample = new SampleProject()));
afterEach(() => sample.dispose());

const build = (...children: NodeLayout[]) => generate(sample.dir, [scene('Main', children)]);
const follow = (link: { __id__: number }) => JSON.parse(sample.read(SCENE))[link.__id__];
const purse = (glow: Value) => ({ components: [script('Purse', { glow })] });

function boxOf(name: string) {
  const { _lpos, _components } = sample.find(SCENE, '_name', name) as ReturnType<typeof follow>;
  const { width, height } = follow(_components[0])._contentSize;
  return [_lpos.x, _lpos.y, width, height];
}

it.each<[string, NodeOptions, number[]]>([
  ['pinned to a corner', { size: [200, 60], widget: { top: 20, left: 10 } }, [-250, 590, 200, 60]],
  ['stretched', { size: [1, 80], anchor: [0, 0], widget: { left: 10, right: 30, bottom: 0 } }, [-350, -640, 680, 80]],
  ['centred on one axis', { size: [40, 40], at: [7, 9], anchor: [0, 1], widget: { centreY: 5 } }, [7, 25, 40, 40]],
  ['mirrored', { size: [40, 40], anchor: [0, 0], scale: [-2, 1], widget: { right: 0 } }, [360, 0, 40, 40]],
  ['sized by its untrimmed frame', { components: [sprite('atlases/ui/coin')] }, [0, 0, 32, 30]],
])('saves the place and size of a node %s', (_, options, box) => {
  build(node('Box', options));
  expect(boxOf('Box')).toEqual(box);
});

it("saves a progress bar's sprite drawn from its left edge", () => {
  const bar = progressBar({ bar: ref('Fill'), mode: 'horizontal', length: 200, progress: 0.25 });
  build(node('Bar', { components: [bar] }, [node('Fill', { size: [200, 10], components: [sprite(null)] })]));
  expect(boxOf('Fill')).toEqual([-100, 0, 50, 10]);
});

it("saves a trimmed frame's offset from the centre, with y upwards", () => {
  const [frame] = Object.values(JSON.parse(sample.read('resources/atlases/ui.plist.meta')).subMetas);
  expect(frame).toMatchObject({ name: 'coin', userData: { offsetX: -5, offsetY: 1 } });
  expect(sample.read('resources/atlases/ui.plist')).toContain('<string>{-5,1}</string>');
});

it.each([
  ['Glow', 1],
  ['Right/Glow', 2],
  ['.', 3],
])('resolves ref(%p) to the nearest match', (name, x) => {
  build(
    node('Left', {}, [node('Purse', { at: [3, 0], ...purse(ref(name)) }), node('Glow', { at: [1, 0] })]),
    node('Right', {}, [node('Glow', { at: [2, 0] })]),
  );
  expect(follow(sample.find(SCENE, 'glow').glow as { __id__: number })._lpos.x).toBe(x);
});

it("keeps a node's id when another is added before it", () => {
  build(node('Old'));
  const { _id } = sample.find(SCENE, '_name', 'Old');
  build(node('New'), node('Old'));
  expect(sample.find(SCENE, '_name', 'Old')._id).toBe(_id);
});

it.each<[string, NodeOptions]>([
  ['Purse: no node is named "Glow"', purse(ref('Glow'))],
  ['Purse: "Twin" could be Canvas/Box/Twin or Canvas/Box/Inner/Twin', purse(ref('Twin'))],
  ['Purse: Canvas/Box/Inner has no cc.Label', purse(ref('Inner', 'cc.Label'))],
  ['Purse: there is no Jade.prefab', purse(asset.prefab('Jade'))],
  ['Purse: it has no @property "shine"', { components: [script('Purse', { shine: 1 })] }],
  ['no Wallet.ts under assets/ holds a component', { components: [script('Wallet')] }],
  ['assets/resources/atlases/ui.plist has no frame "jade"', { components: [sprite('atlases/ui/jade')] }],
  ['cc.Sprite and cc.Mask cannot share a node', { components: [sprite(null), mask()] }],
  ['a widget has both a centre and an edge', { widget: { left: 0, centreX: 0 } }],
])('refuses a layout, and writes nothing, when %s', (message, options) => {
  const before = sample.read(SCENE);
  const box = node('Box', options, [node('Twin'), node('Inner', {}, [node('Twin')])]);
  expect(() => build(box)).toThrow(`scenes/Main.scene: Canvas/Box: ${message}`);
  expect(sample.read(SCENE)).toBe(before);
});
