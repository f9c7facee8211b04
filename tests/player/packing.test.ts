import type { Catalog, CatalogPart, SavedObject } from '../../tools/player/cc/assets/catalog';
import { pack, unpack } from '../../tools/player/project/packing';
import { split } from '../../tools/player/project/parts';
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
    bundles: { resources: { gong: ['gong-uuid'] } },
  };
}

it("drops the editor's ids and numbers the uuids, with every reference following", () => {
  const { scenes, assets, bundles } = slim(
    catalogOf([
      { __type__: 'cc.Node', _id: 'a1', _components: [{ __id__: 1 }] },
      {
        __type__: 'cc.AudioSource',
        node: { __id__: 0 },
        _clip: { __uuid__: 'gong-uuid', __expectedType__: 'cc.AudioClip' },
      },
    ]),
  );
  expect([scenes, bundles.resources]).toEqual([{ Main: '0' }, { gong: ['1'] }]);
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

const GAME = slim(readProject(GAME_ROOT).catalog);

it('leaves the other scenes and bundles out of the first part, and gives each a part with all that it lacks', () => {
  const { first, later } = split(GAME);
  const namesIn = ({ assets }: CatalogPart) => Object.values(assets).map(({ kind, name }) => `${kind} ${name}`);
  expect(Object.keys(first.bundles)).toEqual(['resources']);
  expect(namesIn(first)).toEqual(expect.arrayContaining(['graph Main', 'graph QuestionPopup', 'atlas ui']));
  expect(namesIn(first)).not.toContain('graph Story');
  expect(namesIn(later.get('scenes/Story'))).toEqual(expect.arrayContaining(['graph Story', 'font tale']));
  expect(namesIn(later.get('scenes/Story'))).not.toContain('graph QuestionPopup');
  expect(namesIn(later.get('bundles/road'))).toContain('atlas items');
});

it("unpacks the game's catalog to just what was packed", () => {
  const sent = JSON.parse(JSON.stringify(pack(GAME)));
  const { assets, ...others } = unpack(sent);
  const changed = Object.keys(GAME.assets).filter(
    (id) => JSON.stringify(assets[id]) !== JSON.stringify(GAME.assets[id]),
  );
  expect(changed).toEqual([]);
  expect(others).toEqual({ ...GAME, assets: undefined });
});
