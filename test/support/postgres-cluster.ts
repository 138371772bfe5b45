import type { TestProject } from 'vitest/node';
import { findPostgres, NO_POSTGRES, startPostgres } from '../../scripts/postgres.js';
import { ALL, SKIP_NOTHING } from './wide.js';

declare module 'vitest' {
  interface ProvidedContext {
    postgres: string | null;
  }
}

/** Starts one PostgreSQL for a wide run, if any test file that was asked for uses it. */
export default async function setup(project: TestProject) {
  project.provide('postgres', null);
  if (!ALL) return;
  const programs = findPostgres();
  if (programs === undefined) {
    if (SKIP_NOTHING) throw new Error('PostgreSQL is needed, and was not found.');
    return void console.warn(NO_POSTGRES);
  }
  if (!project.vitest.state.getPaths().some((path) => /\/test\/sharing\//.test(path))) return;
  const cluster = await startPostgres(programs);
  project.provide('postgres', cluster.url);
  return cluster.remove;
}
