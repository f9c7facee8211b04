import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { build } from 'esbuild';
import { OLDEST_BROWSERS, type Site } from '../player/build';

const PAGE = 'index.html';

export function readSite(folder: string): Site {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();
  return new Map(files.map((file) => [file.split(sep).join('/'), readFileSync(join(folder, file))]));
}

export function writeSite(folder: string, site: Site): void {
  for (const [file, content] of site) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

/** The site with markup added to the head of its page, unless that has it already. */
export function withHead(site: Site, markup: string): Site {
  const page = Buffer.from(site.get(PAGE) ?? '').toString();
  if (!page.includes('</head>')) throw new Error(`The build has no ${PAGE} with a head.`);
  return page.includes(markup) ? site : new Map(site).set(PAGE, page.replace('</head>', `${markup}\n</head>`));
}

/** Compiles a module and its imports into one classic script. */
export async function bundleScript(entry: string, constants: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    define: constants,
    write: false,
  });
  return outputFiles[0].text;
}
