import { join } from 'node:path';
import { jest } from '@jest/globals';
import * as cc from './cc';
import type { Scripts } from './cc/assets/catalog';
import { Engine } from './cc/Engine';
import { HeadlessGame } from './jest/HeadlessGame';
import { HeadlessHost, type HostOptions } from './jest/HeadlessHost';
import { GAME_ROOT, type Project, readProject } from './project/readProject';

export type { HeadlessGame };

export interface LaunchOptions extends HostOptions {
  /** The Creator project, which is then read afresh and checked whole; this game, if left out. */
  readonly root?: string;
}

interface Prepared extends Project {
  readonly byClassId: Scripts;
}

let latest: HeadlessGame | undefined;
let game: Prepared | undefined;

/** Each script is evaluated when a launch first needs it: a test uses few of them. */
function prepare(project: Project): Prepared {
  const byClassId = {};
  for (const { path, classId } of project.scripts) {
    if (classId) Object.defineProperty(byClassId, classId, { get: () => jest.requireActual(path) });
  }
  return { ...project, byClassId };
}

/** The rules and the tables hold no state of a run, so every launch in a test file can share one copy of them. */
function readGame(): Prepared {
  const project = readProject(GAME_ROOT);
  for (const { path } of project.scripts.filter(({ path }) => /scripts.(rules|data)\b/.test(path))) {
    const exports = jest.requireActual(path);
    jest.doMock(path, () => exports);
  }
  return prepare(project);
}

/** Starts Main.scene under Jest. As in a reload, the last game is closed and the store and components are new. */
export async function launch(options: LaunchOptions = {}): Promise<HeadlessGame> {
  latest?.close();
  const { assetsDir, catalog, byClassId } = options.root ? prepare(readProject(options.root)) : (game ??= readGame());
  jest.resetModules();
  // The scripts are new, but share the test's own `cc`.
  jest.doMock('cc', () => cc);
  const host = new HeadlessHost(assetsDir, options);
  const engine = new Engine(host, catalog, byClassId);
  if (options.root) engine.checkAssets();
  latest = new HeadlessGame(engine, host, (path) => jest.requireActual(join(assetsDir, 'scripts', path)));
  await latest.settle();
  return latest;
}
