import type { Class } from '../core/classes';
import { runtime } from '../core/runtime';
import type { Asset } from './Asset';

function load<T extends Asset>(path: string, type: Class<T>, done: (error: Error | null, asset: T) => void): void;
function load<T extends Asset>(paths: string[], type: Class<T>, done: (error: Error | null, assets: T[]) => void): void;
function load(paths: string | string[], type: Class<Asset>, done: (error: Error | null, result: never) => void): void {
  const { library } = runtime();
  const uuids: string[] = [];
  for (const path of [paths].flat()) {
    const uuid = library.catalog.resources[path]?.find((candidate) => library.get(candidate) instanceof type);
    if (!uuid)
      return library.load([], () => done(new Error(`Bundle resources doesn't contain ${path}`), undefined as never));
    uuids.push(uuid);
  }
  library.load(uuids, (error) => {
    const assets = error ? [] : uuids.map((uuid) => library.get(uuid));
    done(error ?? null, (Array.isArray(paths) ? assets : assets[0]) as never);
  });
}

export const resources = { load };
