import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const PURE = ['geometry', 'dice', 'rules', 'gunnery', 'battle', 'captain', 'simulation'].map(
  (dir) => `src/${dir}/**`,
);
const TESTS = ['**/*.test.ts', '**/*.test.tsx'];
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh hypot pow exp expm1 log log2 log10 log1p cbrt';
const TYPED = [
  'await-thenable',
  'no-base-to-string',
  'no-floating-promises',
  'no-for-in-array',
  'no-misused-promises',
  'no-unsafe-argument',
  'no-unsafe-assignment',
  'no-unsafe-call',
  'no-unsafe-member-access',
  'no-unsafe-return',
  'only-throw-error',
  'require-array-sort-compare',
];
const differs = 'Its last bit differs between JavaScript engines; use src/geometry.';

export default defineConfig(
  { ignores: ['.cache', 'dist', 'coverage', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', performance: 'readonly' },
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strict],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      ...Object.fromEntries(TYPED.map((rule) => [`@typescript-eslint/${rule}`, 'error'])),
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: PURE,
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'process',
        'console',
        'crypto',
        'Intl',
        'fetch',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Dice.' },
        ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: differs })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: differs }],
    },
  },
);
