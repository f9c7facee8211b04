export default {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  transform: {
    '\\.ts$': '<rootDir>/tests/jest/transform.mjs',
    '\\.ttf$': '<rootDir>/tools/player/jest/fontAdvances.mjs',
  },
  // Scenes run headless on the built-in player's scene graph.
  moduleNameMapper: { '^cc$': '<rootDir>/tools/player/cc/index.ts' },
  // A global is looked up through the sandbox, hundreds of times slower than a variable, unless it is passed in.
  sandboxInjectedGlobals: [
    'Math',
    'Infinity',
    'Array',
    'Object',
    'Number',
    'String',
    'JSON',
    'Map',
    'Set',
    'Symbol',
    'Reflect',
    'Boolean',
    'RegExp',
  ],
  runtime: '<rootDir>/tests/jest/Runtime.cjs',
  testSequencer: '<rootDir>/tests/jest/LongestFirst.mjs',
  testTimeout: 180_000,
};
