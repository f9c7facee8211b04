import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, Rolldown } from 'vite';
import type { Catalog } from './cc/assets/catalog';
import { withoutInspectorData } from './project/inspectorData';
import { pack } from './project/packing';
import { split } from './project/parts';
import { GAME_ROOT, type Project, readProject } from './project/readProject';
import { slim } from './project/slimming';

const PROJECT_MODULE = 'virtual:project';

/** The oldest that the player runs on. Syntax is lowered to suit them; an API that they lack must not be used. */
export const OLDEST_BROWSERS = ['chrome80', 'safari14.1', 'ios14.5'];

/** A web site's files, by their relative URLs. */
export type Site = Map<string, string | Uint8Array>;

/** Bundles the game with the player, in memory. The site works under any path. */
export async function buildSite(root = GAME_ROOT): Promise<Site> {
  const project = readProject(root);
  const { catalog, files } = publish(project);
  const { build } = await import('vite');
  const { output } = (await build({
    configFile: false,
    root: join(__dirname, 'browser'),
    base: './',
    publicDir: false,
    logLevel: 'silent',
    resolve: { alias: { cc: join(__dirname, 'cc/index.ts') } },
    // Said here because Vite reads no tsconfig.json under node_modules, where an installed game is.
    oxc: {
      decorator: { legacy: true },
      assumptions: { setPublicClassFields: true },
      typescript: { removeClassFieldsWithoutInitializer: true },
    },
    plugins: [await withoutInspectorData(), projectPlugin({ ...project, catalog })],
    build: {
      target: OLDEST_BROWSERS,
      write: false,
      assetsDir: 'code',
      modulePreload: false,
      reportCompressedSize: false,
    },
  }).catch(rethrowPlainly)) as Rolldown.RolldownOutput;

  const code = output.map((item) => [item.fileName, item.type === 'chunk' ? item.code : item.source] as const);
  return new Map([...code, ...files]);
}

/** The project's files, and the part of its catalog that goes into the code. */
function publish({ assetsDir, catalog }: Project): { catalog: Catalog; files: Site } {
  const files: Site = new Map();
  const names = new Map<string, string>();
  // With a hash in each name, a page that is open during an update cannot be handed the next build's atlas.
  const add = (file: string, content: string | Uint8Array = readFileSync(join(assetsDir, file))): string => {
    const name = file.replace(/\.\w+$/, `.${createHash('sha256').update(content).digest('hex').slice(0, 8)}$&`);
    files.set(`assets/${name}`, content);
    names.set(file, name);
    return name;
  };
  const records = Object.entries(catalog.assets).map(([uuid, record]) => [
    uuid,
    record && 'file' in record ? { ...record, file: names.get(record.file) ?? add(record.file) } : record,
  ]);
  const { first, later } = split(slim({ ...catalog, assets: Object.fromEntries(records) }));
  const parts = Array.from(later, ([name, part]) => [name, add(`${name}.json`, JSON.stringify(pack(part)))]);
  return { catalog: { ...first, parts: Object.fromEntries(parts) }, files };
}

/** The bundler reports a count and drawings of the code; a command's error is one line that names the cause. */
function rethrowPlainly(cause: Rolldown.BundleError): never {
  const [{ message, id }] = cause.errors ?? [cause as Rolldown.RolldownError];
  const [reason] = stripVTControlCharacters(message).split('\n');
  throw new Error(`The game does not build: ${id ? `${id}: ` : ''}${reason}`, { cause });
}

/** Gives the page the catalog and every script. */
function projectPlugin({ catalog, scripts }: Project): Plugin {
  const quote = JSON.stringify;
  const source = [
    ...scripts.map(({ path }, index) => `import * as script${index} from ${quote(path)};`),
    `export const scripts = {${scripts.flatMap(({ classId }, index) => (classId ? `${quote(classId)}: script${index}` : []))}};`,
    `export const packed = JSON.parse(${quote(quote(pack(catalog)))});`,
  ].join('\n');
  return {
    name: 'creator-project',
    resolveId: (id) => (id === PROJECT_MODULE ? `\0${id}` : null),
    load: (id) => (id === `\0${PROJECT_MODULE}` ? source : null),
  };
}
