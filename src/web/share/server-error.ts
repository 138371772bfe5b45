import { FileError } from '../../files/file-error.js';
import { describeFileError } from '../../text/file-errors.js';
import { sharingWords } from '../../text/screens/sharing.js';
import type { Language } from '../../text/wording.js';
import type { ServerError } from './api.js';

export function describeServerError(language: Language, failure: ServerError): string {
  const say = sharingWords(language);
  switch (failure.error) {
    case 'bad-record': {
      const cause = describeFileError(new FileError(failure.problem, failure.path, failure.place), language);
      return say('failure.bad-record', { cause });
    }
    case 'unverified':
      return say('failure.unverified', { order: failure.entry + 1 });
    default:
      return say(`failure.${failure.error}`, 'limit' in failure ? { limit: failure.limit } : {});
  }
}
