// TypeScript for Jest. Unlike Babel's, this transform does not lift `jest.mock` above a file's imports.
import { transformSync, version } from 'esbuild';
import { hash } from 'node:crypto';

const OPTIONS = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  sourcemap: true,
  tsconfigRaw: { compilerOptions: { strict: true, experimentalDecorators: true, useDefineForClassFields: false } },
  // esbuild exports through getters, which slow every call between files and cannot be spied on.
  footer: "module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });",
};

export default {
  process(source, sourcefile) {
    const { code, map } = transformSync(source, { ...OPTIONS, sourcefile });
    return { code, map };
  },
  getCacheKey: (source, path) => hash('sha1', JSON.stringify([version, OPTIONS, path, source])),
};
