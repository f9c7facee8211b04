import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ASSETS = join(__dirname, '../../../assets');

/** Each scene and prefab that the game ships, as the list of objects that is saved. */
export function shippedFiles() {
  return ['scenes', 'prefabs'].flatMap((folder) =>
    readdirSync(join(ASSETS, folder))
      .filter((file) => !file.endsWith('.meta'))
      .map((file) => JSON.parse(readFileSync(join(ASSETS, folder, file), 'utf8'))),
  );
}
