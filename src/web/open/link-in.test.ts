import { expect, test } from 'vitest';
import { linkIn } from './link-in.js';

const HERE = 'https://club.example/bordada/#/table';

test.each([
  ['Join us: <https://club.example/bordada/#/shared/g1/t-1>.', 'shared/g1/t-1', null],
  ['https://club.example/bordada/index.html?from=chat#/shared/g1/t1.', 'shared/g1/t1', null],
  ['https://other.example/#/fleets/link/1.abc_-', 'fleets/link/1.abc_-', null],
  ['https://other.example/#/shared/g1/t1', 'shared/g1/t1', 'https://other.example/'],
  ['javascript:alert(1)#/shared/g1/t1', 'shared/g1/t1', null],
  [' #/gunnery ', 'gunnery', null],
])('%s is followed', (text, path, elsewhere) => {
  expect(linkIn(text, HERE)).toEqual({ path, elsewhere });
});

test.each(['', 'see you on Friday', 'https://other.example/#/inbox', '#/tables'])(
  '%j is no link of ours',
  (text) => {
    expect(linkIn(text, HERE)).toBeNull();
  },
);
