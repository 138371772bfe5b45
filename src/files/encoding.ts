// Text that is not Unicode: Excel saves Windows-1252, and on a Mac it may save Mac Roman.

const SAMPLE = 100_000;
/** What a wrong guess leaves in a word: a sign among letters, a capital after a small letter, or a rare letter. */
const ODD = new RegExp(
  [
    /(?<=\p{L})[^\p{L}\0-\x7f’–—…\xa0](?=\p{L})|(?<=\p{L})[^\p{L}\0-\x7f’–—…”»°½\xa0]/u,
    /[^\p{L}\0-\x7f‘’–—…“«¿¡°•\xa0](?=\p{L})/u,
    /(?<=\p{Ll})(?![A-Z])\p{Lu}|(?<![\0-\x7f])(?<=\p{Ll})\p{Lu}/u,
    /\d\.?[»¼]/u,
    /[ƒˆŠšŽžŸÿðÐþÞıΩπﬁﬂ\x80-\x9f]|[^\0-\x7f]{3}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Unless it streams, Node reads Windows-1252 as Latin-1 and loses its quotes and dashes. */
const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** `doubtful` is a word that may have come out wrong, if neither encoding is clearly the one. */
export function decodeLegacy(bytes: Uint8Array): { text: string; doubtful?: string } {
  const sample = bytes.subarray(0, SAMPLE);
  const oddities = (encoding: string): number => decodeAs(encoding, sample).match(ODD)?.length ?? 0;
  const [windows, mac] = [oddities('windows-1252'), oddities('macintosh')];
  // Only a Mac ends its lines with a carriage return alone.
  const isMac = mac < windows || (mac === windows && sample.includes(13) && !sample.includes(10));
  const text = decodeAs(isMac ? 'macintosh' : 'windows-1252', bytes);
  if (Math.min(windows, mac) === 0 && windows !== mac) return { text };
  const words = text.slice(0, SAMPLE).split(/[\t\n\r ,;"]/);
  const doubtful =
    words.find((word) => word.search(ODD) !== -1) ??
    words.find((word) => /\p{L}/u.test(word) && /[^\0-\x7f]/.test(word));
  return { text, doubtful: doubtful?.slice(0, 40) };
}
