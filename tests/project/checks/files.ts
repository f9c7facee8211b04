import path from 'node:path';
import { listAssets } from '../../../tools/creator/assetFiles';
import { readComponentScripts } from '../../../tools/creator/componentScripts';

export function metaFaults(assetsDir: string) {
  const entries = new Set(listAssets(assetsDir));
  return [...entries].flatMap((entry) => {
    if (entry.endsWith('.meta')) return entries.has(entry.replace(/\.meta$/, '')) ? [] : `${entry} is left over`;
    return entries.has(`${entry}.meta`) ? [] : `${entry} has no .meta`;
  });
}

export function resourceNameFaults(assetsDir: string) {
  return listAssets(assetsDir)
    .filter((entry) => /^(resources|bundles)\//.test(entry) && !entry.endsWith('.meta'))
    .filter((entry) => !/^[a-z0-9]+(_[a-z0-9]+)*(\.[a-z0-9]+)?$/.test(path.basename(entry)))
    .map((entry) => `${entry} is not lower_snake_case`);
}

/** Scenes name a component by its file's uuid, so a second one in the file could never be loaded. */
export function crowdedScriptFaults(assetsDir: string) {
  const paths = readComponentScripts(assetsDir).map((script) => script.assetPath);
  return repeats(paths).map((assetPath) => `${assetPath} has more than one component`);
}

export function repeats(values: string[]) {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}
