export default {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tests/tsconfig.json' }] },
  // Scenes run headless on the built-in player's scene graph.
  moduleNameMapper: { '^cc$': '<rootDir>/tools/player/cc/index.ts' },
  testTimeout: 60_000,
};
