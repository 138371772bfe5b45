import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Whether this is `npm test -- all`, which runs the wide tests too. See CONTRIBUTING.md. */
export const ALL = Boolean(process.env.BORDADA_ALL);

/** In CI, a program that is missing is a failure. */
export const SKIP_NOTHING = Boolean(process.env.BORDADA_SKIP_NOTHING);

/** The options of a wide unit test or `describe`. Browser tests take theirs from test/browser/support.ts. */
export const wide = { skip: !ALL };

/** The length of a long random run. Plain `npm test` tries the first fifth. */
export const runs = (count: number) => (ALL ? count : Math.ceil(count / 5));

const isOnPath = (program: string) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

/** Whether to skip a wide test that needs these programs. */
export function lacks(...programs: string[]) {
  if (!ALL) return true;
  const missing = programs.filter((program) => !isOnPath(program)).join(', ');
  if (!missing) return false;
  if (SKIP_NOTHING) throw new Error(`Needed, and not installed: ${missing}.`);
  console.warn(`Not installed, so its tests are skipped: ${missing}.`);
  return true;
}
