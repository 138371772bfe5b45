import type { JSX } from 'preact';
import { formatGuns } from '../../../../rules/guns.js';
import type { Ship } from '../../../../rules/ship.js';
import { formatChance, formatLimit, formatNumber } from '../../../../text/figures.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { classLabel } from '../../../../text/rules/names.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { inline, terms } from '../../../../text/terms.js';
import { isChanged, type SampleFigures, type SampleShot } from './sample.js';

function describeSample({ language, unit, ruleset }: RulesReader, sample: SampleShot): string {
  const term = terms(language);
  const { range, aim, rake } = sample.facts;
  const classOf = (ship: Ship): string =>
    classLabel(language, ruleset.rules, ship.class ?? ship.ownClass ?? '');
  return [
    ownRulesWords(language)(sample.firedAt ? 'firedAt' : 'fires', {
      ship: classOf(sample.ship),
      other: classOf(sample.other),
    }),
    formatLimit(language, range, unit),
    inline(term(`aim.${aim}`)),
    ...(rake === 'none' ? [] : [inline(term(`rake.${rake}`))]),
  ].join(', ');
}

export function SampleCard({ reader, sample }: { reader: RulesReader; sample: SampleShot }): JSX.Element {
  const { language } = reader;
  const say = ownRulesWords(language);
  if (!isChanged(sample)) return <p class="muted">{say('unchanged')}</p>;
  const cellsOf = ({ guns, toHit, mean, critical }: SampleFigures): string[] => [
    formatGuns(guns),
    toHit === null ? '–' : formatNumber(language, toHit),
    formatNumber(language, mean),
    formatChance(language, critical, 0),
  ];
  const [before, after] = [cellsOf(sample.before), cellsOf(sample.after)];
  return (
    <div class="sample-shot">
      <table class="rule-table" aria-label={say('sample')}>
        <thead>
          <tr>
            <td />
            {(['sampleDice', 'toHit', 'sampleMean', 'sampleCritical'] as const).map((key) => (
              <th key={key} scope="col">
                {say(key)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[before, after].map((cells, row) => (
            <tr key={row}>
              <th scope="row">{say(cells === before ? 'before' : 'after')}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell === before[column] ? cell : <b>{cell}</b>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{describeSample(reader, sample)}.</p>
    </div>
  );
}
