import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ROOT } from '../../scripts/root.js';

declare module 'vitest' {
  interface ProvidedContext {
    runFolder: string;
  }
}

/** Gives each run an empty folder to build in. It is inside the project, so that a build finds node_modules. */
export default function setup(project: TestProject) {
  const parent = join(ROOT, '.cache');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'run-'));
  const empty = () => rmSync(folder, { recursive: true, force: true });
  project.provide('runFolder', folder);
  project.onTestsRerun(empty);
  return empty;
}
