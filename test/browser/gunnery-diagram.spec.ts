import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SHIP_CLASSES } from '../../src/rules/classes.js';
import { expect, test } from './support.js';

test('the diagram of every example, and of every class of ship, is well-formed XML', async ({
  page,
}, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const fleet = info.outputPath('fleet.json');
  const ships = SHIP_CLASSES.map(({ id }, place) => ({
    id,
    name: `<a b="&"> ${id}`,
    side: id,
    class: id,
    x: place * 3,
    y: 0,
    heading: 0,
  }));
  writeFileSync(fleet, JSON.stringify({ ships, shot: { by: '1st-rate', from: 'starboard' } }));
  const examples = readdirSync('examples').filter((name) => name.endsWith('.yaml'));
  for (const file of [fleet, ...examples.map((name) => `examples/${name}`)]) {
    const svg = info.outputPath('diagram.svg');
    execFileSync(process.execPath, ['bin/bordada.js', 'shot', file, '--svg', svg]);
    const fault = await page.evaluate(
      (text) =>
        new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('parsererror')?.textContent,
      readFileSync(svg, 'utf8'),
    );
    expect(fault, file).toBeUndefined();
  }
});
