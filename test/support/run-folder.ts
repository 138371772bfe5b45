import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    runFolder: string;
  }
}

/** Gives each run an empty folder, where its test files agree on which of them builds. */
export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'bordada-run-'));
  const empty = () => rmSync(folder, { recursive: true, force: true });
  project.provide('runFolder', folder);
  project.onTestsRerun(empty);
  return empty;
}
