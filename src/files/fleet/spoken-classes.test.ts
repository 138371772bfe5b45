import { expect, test } from 'vitest';
import { classesMeant, findClasses } from './spoken-classes.js';

test.each([
  ['1st-rate', ['100 guns', 'three-decker', 'Nau de 110 peças', 'First-rate ship of the line']],
  ['2nd-rate', ['98', 'nau de segunda classe']],
  ['3rd-rate-large', ['74', '74s', 'nau', 'Naus', 'Ship of the Line', '3rd Rate', '80-gun', '3']],
  ['3rd-rate-small', ['64-gun', '64gun', 'Nau de 64', 'Third rate (64)', 'nau pequena']],
  ['4th-rate', ['50 guns', 'heavy frigate']],
  [
    '5th-rate',
    ['frigate', 'Fragata', 'FRIGATES', '38-gun frigate', '5th Rate Frigate', 'Leda-class frigate'],
  ],
  ['6th-rate', ['corveta', 'Corvette', 'Frigate (28)', 'fragata de 6ª']],
  ['brig', ['bergantim', 'Bergantins', 'brig-sloop', '18 guns']],
  ['merchant-large', ['East Indiaman', 'mercante grande']],
])('%s is the likeliest class for what people call one', (id, names) => {
  expect(names.map((name) => classesMeant(name)[0])).toEqual(names.map(() => id));
});

test.each(['', 'Nelson', '1805', 'Brigeu', 'Naufrágio'])('“%s” is no class', (text) =>
  expect(classesMeant(text)).toEqual([]),
);

test.each([
  ['frig', '5th-rate'],
  ['fragata', '6th-rate'],
  ['74', '3rd-rate-large'],
  ['64-gun', '3rd-rate-small'],
  ['berg', 'brig'],
  ['escuna', 'schooner'],
  ['nau', '1st-rate'],
])('a search for “%s” finds %s, and no fort', (sought, id) => {
  expect(findClasses(sought)).toContain(id);
  expect(findClasses(sought)).not.toContain('shore-fortress');
});
