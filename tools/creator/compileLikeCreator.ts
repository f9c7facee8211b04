import { Bundler, Transformer } from '@cocos/ccbuild';

const { core: rollup, plugins } = Bundler.rollup;
const { presetEnv, presetCC } = Transformer.babel.presets;
const EXTENSIONS = ['.ts', '.mjs', '.js'];

/** Bundles a script and all it imports with Creator's Babel preset, to loose ES5, as CommonJS. */
export async function bundleLikeCreator(entryFile: string): Promise<string> {
  const bundle = await rollup.rollup({
    input: entryFile,
    // An unresolved import would break a build, and a circle of them can leave a value undefined.
    onwarn: (warning) => {
      throw new Error(warning.message);
    },
    plugins: [
      plugins.nodeResolve({ extensions: EXTENSIONS }),
      plugins.commonjs({ include: /node_modules/ }),
      plugins.babel.babel({
        babelHelpers: 'bundled',
        babelrc: false,
        configFile: false,
        extensions: EXTENSIONS,
        presets: [
          [presetEnv, { loose: true, ignoreBrowserslistConfig: true }],
          [presetCC.babelPresetCC, { allowDeclareFields: true, fieldDecorators: [], editorDecorators: [] }],
        ],
      }),
    ],
  });
  const { output } = await bundle.generate({ format: 'cjs' });
  return output[0].code;
}

export async function compileLikeCreator<Exports>(entryFile: string): Promise<Exports> {
  const exports = {};
  new Function('exports', await bundleLikeCreator(entryFile))(exports);
  return exports as Exports;
}
