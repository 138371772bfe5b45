import { renderUnicodeCompact } from 'uqr';
import { serveCommandWords } from '../../text/cli-serve.js';
import type { Language } from '../../text/wording.js';
import { screenOf } from '../terminal.js';

const QUIET_ZONE = 2;

/** The blocks are the code's light squares, so a terminal is told its colours, whatever its theme. */
function qrCode(url: string): string[] {
  const coloured = screenOf().paint('bold', url) !== url;
  const lines = renderUnicodeCompact(url, { border: QUIET_ZONE }).split('\n');
  return lines.map((line) => `  ${coloured ? `\x1b[97;40m${line}\x1b[0m` : line}`);
}

/** Tells how other devices get in, at the first of `urls` if they can. */
export function invitation(urls: readonly string[], asked: boolean, language: Language): string[] {
  const say = serveCommandWords(language);
  const [url, ...others] = urls;
  if (url === undefined) return [say(asked ? 'noNetwork' : 'alone')];
  return [
    say('network', { url }),
    '',
    ...qrCode(url),
    '',
    ...(others.length > 0 ? [say('alsoAt', { urls: others.join('  ') })] : []),
  ];
}
