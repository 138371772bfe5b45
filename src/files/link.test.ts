import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { LIMITS } from '../rules/limits.js';
import { packLink, unpackLink } from './link.js';

const TEXT = Array.from({ length: 3000 }, (_, n) => `São ${n * n}`).join();
const link = packLink(TEXT);
const unpack = (text) => new TextDecoder().decode(unpackLink(text));

it('packs text into what any URL can carry', () => {
  expect(link).toMatch(/^1\.[\w-]+$/);
  expect(unpack(link)).toBe(TEXT);
});

it('opens a link of format 1', () => {
  expect(unpack('1.S7RSMAQA')).toBe('a: 1');
});

it('opens a link that was wrapped, or ended a sentence', () => {
  expect(unpack(`${link.slice(0, 70)}\n${link.slice(70)}.`)).toBe(TEXT);
});

it.each([link.slice(0, -20), '1.', 'hello', '1.a', '1._____w'])('refuses damaged link %#', (damaged) => {
  expect(faultOf(() => unpackLink(damaged)).code).toBe('bad-link');
});

it('refuses a later format', () => {
  expect(faultOf(() => unpackLink(`2${link.slice(1)}`))).toMatchObject({ code: 'later-version', found: 2 });
});

it('stops unpacking at the limit, before the damage that lies beyond it', () => {
  const huge = packLink(' '.repeat(LIMITS.unpackedBytes * 1.25));
  expect(faultOf(() => unpackLink(huge.slice(0, -8)))).toMatchObject({ limit: 'unpackedBytes' });
});
