import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';

/** What a code of version 25 holds. A denser one, on a phone's screen, is beyond most cameras. */
const MOST_BYTES = 1273;

function codeOf(text: string): { size: number; path: string } | null {
  if (new TextEncoder().encode(text).length > MOST_BYTES) return null;
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

/** Black on white in either theme: not every camera reads the reverse. */
export function QrCode({ text, label }: { text: string; label?: string }): JSX.Element {
  const say = useSay(shellWords);
  const code = useMemo(() => codeOf(text), [text]);
  if (!code) return <p class="notice">{say('qrTooLong')}</p>;
  return (
    <svg
      role="img"
      aria-label={label ?? say('qr')}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shape-rendering="crispEdges"
      style={{
        display: 'block',
        width: '100%',
        maxWidth: `${Math.max(240, code.size * 4)}px`,
        margin: '0 auto',
      }}
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
}
