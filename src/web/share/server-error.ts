import { FileError } from '../../files/file-error.js';
import { describeFileError } from '../../text/file-errors.js';
import { sharingWords } from '../../text/screens/sharing.js';
import type { Language } from '../../text/wording.js';
import type { ServerError } from './api.js';

export function describeServerError(language: Language, trouble: ServerError): string {
  const say = sharingWords(language);
  switch (trouble.error) {
    case 'bad-record': {
      const cause = describeFileError(new FileError(trouble.problem, trouble.path, trouble.place), language);
      return say('trouble.bad-record', { cause });
    }
    case 'unverified':
      return say('trouble.unverified', { order: trouble.entry + 1 });
    default:
      return say(`trouble.${trouble.error}`, 'limit' in trouble ? { limit: trouble.limit } : {});
  }
}
