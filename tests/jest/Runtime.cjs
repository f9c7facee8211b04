/* eslint-disable @typescript-eslint/no-require-imports -- Jest loads its runtime with `require`. */
const { Script } = require('node:vm');
const { default: JestRuntime } = require('jest-runtime');

/** By path and whole text, for as long as this worker lives. */
const scripts = new Map();

function scriptOf(code, filename, parameters) {
  if (scripts.get(filename)?.code !== code) {
    const script = new Script(`(function (${parameters.join()}) {\n${code}\n})`, { filename, lineOffset: -1 });
    scripts.set(filename, { code, script });
  }
  return scripts.get(filename).script;
}

/**
 * Jest compiles each module anew for every test file and every launch. This compiles it once, and only runs it anew,
 * which saves a third of a short file's time. Jest has no option for it, so this replaces a private method: if an
 * upgrade breaks that, drop `runtime` from jest.config.mjs, and the tests only run slower.
 */
module.exports = class Runtime extends JestRuntime {
  constructor(config, environment, ...rest) {
    super(config, environment, ...rest);
    const { executor } = this;
    executor.compile = (code, filename) => {
      const context = environment.getVmContext();
      return context && scriptOf(code, filename, executor.injectedModuleParameters).runInContext(context);
    };
  }
};
