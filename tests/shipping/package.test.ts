// The quick part of `npm run test:package`: an installed package has only its `files` and its `dependencies`.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { dependencies, files } from '../../package.json';

it('packs every file, and depends on every package, that the command and the game import', async () => {
  const { metafile } = await build({
    absWorkingDir: join(__dirname, '../..'),
    entryPoints: ['tools/cli/main.ts', 'tools/player/browser/main.ts', 'assets/scripts/**/*.ts'],
    bundle: true,
    packages: 'external',
    external: ['virtual:project'],
    splitting: true,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const isWithin = (path: string, roots: string[]) => roots.some((root) => `${path}/`.startsWith(`${root}/`));
  const unpacked = Object.keys(metafile.inputs).filter((path) => !isWithin(path, [...files, 'package.json']));
  const provided = [...Object.keys(dependencies), 'cc', 'virtual:project'];
  const undeclared = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && !isWithin(path, provided))
    .map(({ path }) => path);
  expect({ unpacked, undeclared }).toEqual({ unpacked: [], undeclared: [] });
});

it('ships the licence of every library that the game imports', () => {
  const notices = readFileSync(join(__dirname, '../../tools/web/public/licences.txt'), 'utf8');
  const unlisted = Object.keys(dependencies).filter((name) => !notices.includes(`==== ${name} `));
  // Only the command line and the build use these.
  expect(unlisted).toEqual(['commander', 'esbuild', 'uuid', 'vite']);
});
