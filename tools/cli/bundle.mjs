// Runs main.ts as one bundle, made in memory. That starts, and simulates, about three times as fast as file by file.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const main = fileURLToPath(new URL('main.ts', import.meta.url));

/** In a bundle, every file's `__dirname` would be the same. */
const ownFolders = {
  name: 'own-folders',
  setup: (bundler) =>
    bundler.onLoad({ filter: /[\\/]tools[\\/].*\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replaceAll('__dirname', () => JSON.stringify(dirname(path))),
    })),
};

export async function bundle() {
  const { outputFiles } = await build({
    entryPoints: [main],
    tsconfig: join(main, '../../tsconfig.json'),
    bundle: true,
    packages: 'external',
    platform: 'node',
    plugins: [ownFolders],
    // Node can require an ES module, and a compiled function cannot import one.
    supported: { 'dynamic-import': false },
    write: false,
  });
  return outputFiles[0].text;
}

export function run(code) {
  compileFunction(code, ['require'], { filename: 'westward' })(createRequire(main));
}
