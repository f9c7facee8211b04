import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Plugin, Rolldown } from 'vite';
import { GAME_ROOT, type Project, readProject } from './project/readProject';

const PROJECT_MODULE = 'virtual:project';

/** A web site's files, by their relative URLs. */
export type Site = Map<string, string | Uint8Array>;

/** Bundles the game with the player, in memory. The site works under any path. */
export async function buildSite(root = GAME_ROOT): Promise<Site> {
  const project = readProject(root);
  const { build } = await import('vite');
  const { output } = (await build({
    configFile: false,
    root: join(__dirname, 'browser'),
    base: './',
    publicDir: false,
    logLevel: 'silent',
    resolve: { alias: { cc: join(__dirname, 'cc/index.ts') } },
    oxc: { decorator: { legacy: true } },
    plugins: [projectPlugin(project)],
    build: { write: false, assetsDir: 'code', modulePreload: false, reportCompressedSize: false },
  }).catch(rethrowPlainly)) as Rolldown.RolldownOutput;

  const site: Site = new Map(output.map((item) => [item.fileName, item.type === 'chunk' ? item.code : item.source]));
  for (const record of Object.values(project.catalog.assets)) {
    if (!record || !('file' in record) || site.has(`assets/${record.file}`)) continue;
    site.set(`assets/${record.file}`, readFileSync(join(project.assetsDir, record.file)));
  }
  return site;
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
    `export const catalog = JSON.parse(${quote(quote(catalog))});`,
  ].join('\n');
  return {
    name: 'creator-project',
    resolveId: (id) => (id === PROJECT_MODULE ? `\0${id}` : null),
    load: (id) => (id === `\0${PROJECT_MODULE}` ? source : null),
  };
}
