import type { Catalog, SavedObject } from '../../tools/player/cc/assets/catalog';
import { pack, unpack } from '../../tools/player/project/packing';
import { GAME_ROOT, readProject } from '../../tools/player/project/readProject';
import { slim } from '../../tools/player/project/slimming';

function catalogOf(objects: SavedObject[]): Catalog {
  return {
    design: { width: 720, height: 1280, policy: 4 },
    scenes: { Main: 'scene-uuid' },
    assets: {
      'scene-uuid': { kind: 'graph', name: 'Main', objects, needs: ['gong-uuid'] },
      'gong-uuid': { kind: 'audio', name: 'gong', file: 'resources/gong.mp3' },
    },
    resources: { gong: ['gong-uuid'] },
  };
}

it("drops the editor's links and numbers the uuids, with every reference following", () => {
  const { scenes, assets, resources } = slim(
    catalogOf([
      { __type__: 'cc.Node', _id: 'a1', _prefab: { __id__: 1 }, _components: [{ __id__: 2 }] },
      { __type__: 'cc.PrefabInfo', root: { __id__: 0 }, instance: null },
      {
        __type__: 'cc.AudioSource',
        node: { __id__: 0 },
        _clip: { __uuid__: 'gong-uuid', __expectedType__: 'cc.AudioClip' },
      },
    ]),
  );
  expect([scenes, resources]).toEqual([{ Main: '0' }, { gong: ['1'] }]);
  expect(assets[0]).toEqual({
    kind: 'graph',
    name: 'Main',
    needs: ['1'],
    objects: [
      { __type__: 'cc.Node', _components: [{ __id__: 1 }] },
      { __type__: 'cc.AudioSource', node: { __id__: 0 }, _clip: { __uuid__: '1' } },
    ],
  });
});

it('keeps the link of a nested prefab, which the player must refuse', () => {
  const objects = [{ __type__: 'cc.PrefabInfo', instance: { __id__: 1 } }, { __type__: 'cc.PrefabInstance' }];
  expect(slim(catalogOf(objects)).assets[0]).toMatchObject({ objects });
});

it("unpacks the game's catalog to just what was packed", () => {
  const catalog = slim(readProject(GAME_ROOT).catalog);
  const sent = JSON.parse(JSON.stringify(pack(catalog)));
  const { assets, ...others } = unpack(sent);
  const changed = Object.keys(catalog.assets).filter(
    (id) => JSON.stringify(assets[id]) !== JSON.stringify(catalog.assets[id]),
  );
  expect(changed).toEqual([]);
  expect(others).toEqual({ ...catalog, assets: undefined });
});
