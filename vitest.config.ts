import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { ROOT } from './scripts/root.js';

const TESTS = ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'];

// Starting a process and loading the engine takes longer than most files' tests, so files share processes. One
// that changes globals or modules gets its own, and so do the page's, whose modules hold state.
const ISOLATED = ['src', 'test']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) =>
      join(folder, file).replaceAll(sep, '/'),
    ),
  )
  .filter((file) => /\.test\.tsx?$/.test(file))
  .filter(
    (file) => file.startsWith('src/web/') || /\bvi\.|globalThis/.test(readFileSync(join(ROOT, file), 'utf8')),
  );

const common = {
  setupFiles: ['test/support/seed.ts'],
  testTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
  hookTimeout: 60_000,
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: ['test/support/run-folder.ts', 'test/support/postgres-cluster.ts'],
    projects: [
      { test: { ...common, name: 'shared', include: TESTS, exclude: ISOLATED, isolate: false } },
      { test: { ...common, name: 'isolated', include: ISOLATED } },
    ],
  },
});
