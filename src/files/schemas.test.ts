import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RULESET } from '../rules/ruleset.js';
import { recordGame } from '../simulation/game.js';
import { sourceOf } from './file-error.js';
import { migrate } from './migration/migrate.js';
import { writeRecord } from './record/record.js';
import { writeWholeRuleset } from './ruleset.js';
import { readScenario, writeScenario } from './scenario.js';
import { builtInSetup, SCENARIO_FILES } from './scenarios.js';
import { jsonSchemas } from './schemas.js';

const schemas = Object.entries(jsonSchemas());
const ajv = new Ajv2020({ allowUnionTypes: true });
for (const [name, schema] of schemas) ajv.addSchema(schema, `${name}.schema.json`);

const faults = (name, text) => (ajv.validate(`${name}.schema.json`, parse(text)) ? null : ajv.errorsText());
const filesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => /\.(yaml|json)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));

// After a change to a format: npx vitest run src/files/schemas.test.ts --update
it.each(schemas)('schemas/%s.schema.json is current', async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    `../../schemas/${name}.schema.json`,
  );
});

it('passes a real record, and refuses one with a fault deep inside', () => {
  const match = {
    ruleset: DEFAULT_RULESET,
    setup: builtInSetup('bombardment'),
    captains: ['plain', 'random'],
    seed: '1',
  };
  const text = writeRecord(recordGame(match, 0).record);
  expect(faults('record', text)).toBeNull();
  expect(faults('record', text.replace('"rule":"toHit.base"', '"rule":"toHit"'))).not.toBeNull();
});

it.each([
  ['scenario', [...Object.values(SCENARIO_FILES), ...filesIn('examples/scenarios')]],
  ['scenario', filesIn('examples/scenarios').map((text) => writeScenario(readScenario(text), 'json'))],
  ['situation', filesIn('examples')],
  ['ruleset', [...filesIn('examples/rules'), writeWholeRuleset(DEFAULT_RULESET, () => '')]],
  [
    'record',
    filesIn('test/fixtures/records').map((text) =>
      JSON.stringify(migrate('record', sourceOf(JSON.parse(text))).value),
    ),
  ],
])('passes every sample %s', (name, texts) => {
  expect(texts.length).toBeGreaterThan(0);
  for (const text of texts) expect(faults(name, text)).toBeNull();
});

it.each([
  ['wind: N', 'wind: 30'],
  ['lastTurn: 10', 'lastTurn: 201'],
  ['lastTurn: 10', ''],
  ['class: brig', 'class: [brig]'],
  ['version: 1', 'version: 99'],
  ['version: 1', 'rules: { toHit.base: 99 }'],
])('refuses a scenario with "%s" as "%s"', (right, wrong) => {
  expect(faults('scenario', SCENARIO_FILES['brig-duel'].replace(right, wrong))).not.toBeNull();
});
