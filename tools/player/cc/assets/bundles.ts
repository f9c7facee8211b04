import type { Class } from '../core/classes';
import { runtime } from '../core/runtime';
import type { Asset } from './Asset';

type Done<Result> = (error: Error | null, result: Result) => void;

/** Answers as a load does: never at once. */
function refuse(message: string, done: Done<never>): void {
  runtime().library.load([], () => done(new Error(message), undefined as never));
}

class Bundle {
  constructor(readonly name: string) {}

  load<T extends Asset>(path: string, type: Class<T>, done: Done<T>): void;
  load<T extends Asset>(paths: string[], type: Class<T>, done: Done<T[]>): void;
  load(paths: string | string[], type: Class<Asset>, done: Done<never>): void {
    const { library } = runtime();
    const uuids: string[] = [];
    for (const path of [paths].flat()) {
      const uuid = library.catalog.bundles[this.name]?.[path]?.find((each) => library.get(each) instanceof type);
      if (!uuid) return refuse(`Bundle ${this.name} doesn't contain ${path}`, done);
      uuids.push(uuid);
    }
    library.load(uuids, (error) => {
      const assets = error ? [] : uuids.map((uuid) => library.get(uuid));
      done(error ?? null, (Array.isArray(paths) ? assets : assets[0]) as never);
    });
  }
}

export const resources = new Bundle('resources');

export const assetManager = {
  /** A handler has no effect here: the host loads every file, and waits for a font however long it takes. */
  downloader: { register(): void {} },

  loadBundle(name: string, done: Done<Bundle>): void {
    const { library } = runtime();
    library.loadPart(`bundles/${name}`, (error) => {
      if (error) done(error, undefined as never);
      else if (library.catalog.bundles[name]) done(null, new Bundle(name));
      else refuse(`No folder's .meta makes it a bundle called ${name}.`, done);
    });
  },
};
