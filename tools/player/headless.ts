import { join, relative, sep } from 'node:path';
import { jest } from '@jest/globals';
import * as cc from './cc';
import { Engine } from './cc/Engine';
import { HeadlessGame } from './jest/HeadlessGame';
import { HeadlessHost, type HostOptions } from './jest/HeadlessHost';
import { GAME_ROOT, readProject } from './project/readProject';

export type { HeadlessGame };

export interface LaunchOptions extends HostOptions {
  /** The Creator project; this game, if left out. */
  readonly root?: string;
}

let latest: HeadlessGame | undefined;

/** Starts Main.scene under Jest. As in a reload, the last game is closed and every script is evaluated afresh. */
export async function launch(options: LaunchOptions = {}): Promise<HeadlessGame> {
  latest?.close();
  const { assetsDir, catalog, scripts } = readProject(options.root ?? GAME_ROOT);
  const byClassId: Record<string, object> = {};
  const byPath = new Map<string, object>();
  // The scripts are new, but share the test's own `cc`.
  jest.doMock('cc', () => cc);
  jest.isolateModules(() => {
    for (const { path, classId } of scripts) {
      const exports = jest.requireActual<object>(path);
      byPath.set(relative(join(assetsDir, 'scripts'), path).split(sep).join('/').replace(/\.ts$/, ''), exports);
      if (classId) byClassId[classId] = exports;
    }
  });
  const host = new HeadlessHost(assetsDir, options);
  latest = new HeadlessGame(new Engine(host, catalog, byClassId), host, byPath);
  await latest.settle();
  return latest;
}
