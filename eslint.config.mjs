import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { arraysOnly } from './tools/creator/lint/arraysOnly.mjs';
import { COMPILER_TRAPS } from './tools/creator/lint/compilerTraps.mjs';
import { importDirection } from './tools/creator/lint/importDirection.mjs';
import { noCircles } from './tools/creator/lint/noCircles.mjs';
import { ruleLayers } from './tools/creator/lint/ruleLayers.mjs';

const PROPERTY_FIELD =
  'PropertyDefinition:has(> Decorator:matches([expression.name="property"], [expression.callee.name="property"]))';

const ASSERTIONS = [
  {
    selector: `TSNonNullExpression:not(${PROPERTY_FIELD} > [expression.raw="null"])`,
    message: 'Use `!` only as `= null!` on a @property field.',
  },
  {
    selector: ':matches(PropertyDefinition, VariableDeclarator)[definite=true]',
    message: 'Give it a value. In Creator `x!: T` resets an inherited field: narrow one with `declare x: T`.',
  },
];

const DOM_GLOBALS = [...Object.keys(globals.browser), 'globalThis']
  .filter((name) => name !== 'console')
  .map((name) => ({ name, message: 'Native builds have no DOM: go through state/platform.ts.' }));

const INEXACT = 'Its last digit differs between JavaScript engines, so saves would too.';
const INEXACT_MATH = [
  ...['pow', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'cbrt', 'hypot', 'atan2'],
  ...['sin', 'cos', 'tan'].flatMap((name) => [name, `a${name}`, `${name}h`, `a${name}h`]),
];

export default defineConfig(
  globalIgnores(['library', 'temp', 'local', 'build', 'native', 'test-results', 'extensions/*/dist']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // ASSERTIONS does the same, but lets Creator's `= null!` through.
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': ['error', ...ASSERTIONS],
    },
  },
  {
    // The editor loads these with `require`.
    files: ['extensions/*/i18n/*.js'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['assets/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: {
      creator: {
        rules: {
          'arrays-only': arraysOnly,
          'import-direction': importDirection,
          'no-circles': noCircles,
          'rule-layers': ruleLayers,
        },
      },
    },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'creator/arrays-only': 'error',
      'creator/import-direction': 'error',
      'creator/rule-layers': 'error',
      'no-restricted-globals': ['error', ...DOM_GLOBALS],
      'no-restricted-syntax': ['error', ...ASSERTIONS, ...COMPILER_TRAPS],
    },
  },
  {
    files: ['assets/scripts/state/platform.ts'],
    rules: { 'no-restricted-globals': 'off' },
  },
  {
    // The simulation gives the same result on every engine, at any time, with no screen.
    files: ['assets/scripts/{rules,data}/**/*.ts'],
    rules: {
      'creator/no-circles': 'error',
      'no-restricted-imports': ['error', { patterns: [{ regex: '^cc(/|$)', message: 'Rules run with no engine.' }] }],
      'no-restricted-globals': ['error', ...DOM_GLOBALS, { name: 'Date', message: 'Take the time as an argument.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from one of the saved random streams.' },
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: INEXACT })),
      ],
      'no-restricted-syntax': [
        'error',
        ...ASSERTIONS,
        ...COMPILER_TRAPS,
        { selector: '[operator=/^\\*\\*=?$/]', message: INEXACT },
      ],
    },
  },
);
