import { TEXTS } from '../../assets/scripts/data/text';
import { ASSETS_DIR } from '../../tools/creator/assetFiles';
import { readExpandedFiles } from './checks/savedFiles';

it('has a text for every fixed label in a scene or prefab', () => {
  const keys = readExpandedFiles(ASSETS_DIR).flatMap(({ entries }) => entries.flatMap(({ key }) => key ?? []));
  expect(keys).toContain('train.title');
  expect(keys.filter((key) => !(key in TEXTS.zh))).toEqual([]);
});
