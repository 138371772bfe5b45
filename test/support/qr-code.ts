import { execFileSync } from 'node:child_process';

const PIXELS = 6;

/** What zbar reads in a picture. */
export function readQrCode(picture: Uint8Array) {
  const options = ['--quiet', '--nodbus', '--raw', '-Sdisable', '-Sqrcode.enable', '-'];
  return execFileSync('zbarimg', options, { input: picture, encoding: 'utf8' }).replace(/\n$/, '');
}

/** Lines of block characters as a terminal draws them, light on dark, in the PBM format. */
export function pictureOfBlocks(lines: string[]) {
  const rows = lines
    .flatMap((line) =>
      ['█▀', '█▄'].map((lit) => [...line].map((block) => (lit.includes(block) ? '0 ' : '1 '))),
    )
    .flatMap((row) => Array(PIXELS).fill(row.map((square) => square.repeat(PIXELS)).join('')));
  return Buffer.from(`P1\n${lines[0].length * PIXELS} ${rows.length}\n${rows.join('\n')}\n`);
}
