import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ASSETS_DIR } from '../../tools/creator/assetFiles';

const TEXT_DIR = path.join(ASSETS_DIR, 'scripts/data/text');

// The tables are spread into one, where the later of two texts would silently take the place of the earlier.
it('gives each text a key of its own', () => {
  const keys = readdirSync(TEXT_DIR, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => readFileSync(path.join(TEXT_DIR, file), 'utf8').match(/(?<=^ +')[\w.]+(?=':)/gm) ?? []);
  expect(keys).toContain('goal.chests');
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
