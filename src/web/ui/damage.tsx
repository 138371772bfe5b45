import type { JSX } from 'preact';
import type { DamageStep } from '../../text/shot/summary.js';
import { DiceRow } from './die.js';
import { StandingMark } from './standing.js';

/** The steps of `explainDamage`, each with its dice and the damage so far. */
export function DamageSteps({ steps }: { steps: readonly DamageStep[] }): JSX.Element {
  return (
    <ol class="damage-steps card">
      {steps.map(({ text, dice, total, standing }, index) => (
        <li key={index}>
          <div>
            {dice.length > 0 && <DiceRow dice={dice} />}
            <p>
              {text}
              <StandingMark standing={standing} />
            </p>
          </div>
          <span class="damage-total">{total}</span>
        </li>
      ))}
    </ol>
  );
}
