import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { LIMITS } from '../rules/limits.js';
import { decode } from './decode.js';

const TEXT = 'name: São João\nx: 1\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['a byte order mark in text', `\ufeff${TEXT}`],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE with no mark', utf16(TEXT)],
  ['UTF-16BE with no mark', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['no-break spaces', TEXT.replaceAll(' ', '\u00a0')],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['Ctrl-Z and zeros at the end', `${TEXT}\x1a\0\0`],
])('reads %s like a clean file', (_, input) => {
  expect(decode(input)).toBe(TEXT);
});

it('keeps the quotes and dashes that Windows-1252 has and Latin-1 lacks', () => {
  expect(decode(Uint8Array.of(0x93, 0x80, 0x96, 0x94))).toBe('“€–”');
});

it('refuses what is not text', () => {
  expect(faultOf(() => decode(Buffer.from('PK\x03\x04\x14\0\x08\x08ships.xml'))).code).toBe('not-text');
});

it('takes a file at the limit and refuses one byte more', () => {
  expect(decode(Buffer.alloc(LIMITS.fileBytes, 'a'))).toHaveLength(LIMITS.fileBytes);
  expect(faultOf(() => decode(Buffer.alloc(LIMITS.fileBytes + 1, 'a')))).toMatchObject({
    limit: 'fileBytes',
  });
});
