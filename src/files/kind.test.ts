import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { readRuleset } from './ruleset.js';
import { readScenario } from './scenario.js';
import { readSituation } from './situation.js';

it.each([
  ['examples/fleets/channel.yaml', 'fleet', 'situation', readSituation],
  ['examples/scenarios/three-flags.yaml', 'scenario', 'situation', readSituation],
  ['test/fixtures/fleets/tejo.json', 'fleet', 'scenario', readScenario],
  ['examples/broadside.yaml', 'situation', 'scenario', readScenario],
  ['examples/broadside.yaml', 'situation', 'ruleset', readRuleset],
])('%s is a %s, and not a %s', (file, found, wanted, read) => {
  expect(faultOf(() => read(readFileSync(file)))).toMatchObject({ code: 'other-kind', found, wanted });
});

it.each([
  ['shot:', 'shto:', 'shto'],
  ['shot:', 'table: 48 x 36\nshot:', 'table'],
])('a situation whose %j became %j is told the key', (key, slip, found) => {
  const text = readFileSync('examples/broadside.yaml', 'utf8').replace(`\n${key}`, `\n${slip}`);
  expect(faultOf(() => readSituation(text))).toMatchObject({ code: 'unknown-key', found });
});
