import { FileError, formatPath } from '../../src/files/file-error.js';

/** The FileError that a reader throws, flat enough for `toMatchObject`. */
export function faultOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { ...error.problem, path: formatPath(error.path), line: error.place?.line, error };
  }
  throw new Error('the input was accepted');
}
