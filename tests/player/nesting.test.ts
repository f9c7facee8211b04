import { find, Label } from '../../tools/player/cc';
import { launch } from '../../tools/player/headless';
import { placeOf, writeProject } from './scratch';

const at = (__id__: number) => ({ __id__ });

const SIGN = [
  { __type__: 'cc.Prefab', _name: 'Sign', data: at(1) },
  { __type__: 'cc.Node', _name: 'Sign', _parent: null, _children: [], _components: [at(2), at(4)], _prefab: at(6) },
  { __type__: 'cc.UITransform', node: at(1), __prefab: at(3) },
  { __type__: 'cc.CompPrefabInfo', fileId: 'box' },
  { __type__: 'cc.Label', node: at(1), __prefab: at(5), _string: 'East', _fontSize: 30, _isSystemFontUsed: true },
  { __type__: 'cc.CompPrefabInfo', fileId: 'words' },
  { __type__: 'cc.PrefabInfo', root: at(1), asset: at(0), fileId: 'sign' },
];

const override = (target: number, field: string, value: unknown) => ({
  __type__: 'CCPropertyOverrideInfo',
  targetInfo: at(target),
  propertyPath: [field],
  value,
});

/** As the editor saves a prefab that was dragged in, renamed, moved and reworded. */
const SCENE = [
  { __type__: 'cc.SceneAsset', scene: at(1) },
  { __type__: 'cc.Scene', _children: [at(2)], _prefab: at(11) },
  { __type__: 'cc.Node', _objFlags: 0, _parent: at(1), _prefab: at(3), __editorExtras__: {} },
  { __type__: 'cc.PrefabInfo', root: at(2), asset: { __uuid__: 'sign-uuid' }, fileId: 'sign', instance: at(4) },
  { __type__: 'cc.PrefabInstance', fileId: 'one', prefabRootNode: null, propertyOverrides: [5, 7, 8, 10].map(at) },
  override(6, '_name', 'Signpost'),
  { __type__: 'cc.TargetInfo', localID: ['sign'] },
  override(6, '_lpos', { __type__: 'cc.Vec3', x: 40, y: -500, z: 0 }),
  override(9, '_string', 'West'),
  { __type__: 'cc.TargetInfo', localID: ['words'] },
  override(9, '_isBold', true),
  { __type__: 'cc.PrefabInfo', root: null, asset: null, fileId: 'main', nestedPrefabInstanceRoots: [at(2)] },
];

it('plays a prefab that was dragged into a scene, with its overrides', async () => {
  const files = {
    'assets/scenes/Main.scene': SCENE,
    'assets/Sign.prefab': SIGN,
    'assets/Sign.prefab.meta': { importer: 'prefab', uuid: 'sign-uuid' },
  };
  await launch({ root: writeProject([], files) });
  const sign = find('Signpost');
  expect(placeOf(sign)).toEqual([40, -500]);
  expect(sign.getComponent(Label)).toMatchObject({ string: 'West', isBold: true, fontSize: 30 });
});
