import type { JSX } from 'preact';
import type { Factor } from '../../rules/ruleset.js';
import { citationLabel, formatFactor } from '../../text/rules/names.js';
import type { Narrator } from '../../text/shot/narrator.js';
import { RulesMark } from './preview.js';

/** What goes into a number, each under its name and with its standing. */
export function FactorList({
  narrator,
  factors,
}: {
  narrator: Narrator;
  factors: readonly Factor[];
}): JSX.Element {
  const { language, ruleset, unit } = narrator;
  return (
    <dl class="figure-list">
      {factors.map((factor) => (
        <div key={factor.rule}>
          <dt>
            {citationLabel(language, ruleset.rules, factor.rule)}
            <RulesMark narrator={narrator} rules={[factor.rule]} />
          </dt>
          <dd>{formatFactor(language, ruleset.rules, factor, unit)}</dd>
        </div>
      ))}
    </dl>
  );
}
