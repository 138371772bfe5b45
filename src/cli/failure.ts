import { diskWords } from '../text/cli/common.js';
import type { KeyOf, Language } from '../text/wording.js';
import { warn } from './terminal.js';

/** The exit status when an input or the command line cannot be used. */
export const BAD_INPUT = 2;

/** Something that the user can mend, already in words. Thrown from an action, it is printed and ends the run. */
export class Failure extends Error {}

export function report(failure: Failure): void {
  warn(failure.message);
  process.exitCode = BAD_INPUT;
}

/** Words an error of the file system. */
export function diskFailure(
  language: Language,
  doing: 'read' | 'write',
  file: string,
  error: unknown,
): Failure {
  const say = diskWords(language);
  const { code = '', message } = error as NodeJS.ErrnoException;
  const known = Object.hasOwn(diskWords.catalogue, code);
  return new Failure(
    say(doing, { file, why: known ? say(code as KeyOf<typeof diskWords.catalogue>) : message }),
  );
}
