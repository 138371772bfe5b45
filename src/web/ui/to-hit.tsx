import type { JSX } from 'preact';
import type { Plan } from '../../gunnery/plan.js';
import { diceWords } from '../../text/screens/dice.js';
import { explainToHit, type Narrator } from '../../text/shot/summary.js';
import { Handful } from './die.js';
import { StandingMark } from './standing.js';

/** The dice to pick up and their number to hit, with each value that goes into it. */
export function ToHit({ narrator, plan }: { narrator: Narrator; plan: Plan }): JSX.Element {
  const say = diceWords(narrator.language);
  return (
    <>
      {explainToHit(narrator, plan).map(({ weapons, title, items, total, verdict }) => (
        <div key={title} class="to-hit card">
          <div class="to-hit-sum">
            <p class="to-hit-number">
              <span class="unseen">{say('toHit')}: </span>
              {total}
            </p>
            <div>
              <Handful
                batteries={plan.salvo?.batteries.filter(({ weapon }) => weapons.includes(weapon)) ?? []}
              />
              <p class="muted">{verdict}</p>
            </div>
          </div>
          <dl class="ledger">
            {items.map(({ rule, label, value, standing }) => (
              <div key={rule}>
                <dt>
                  {label}
                  <StandingMark standing={standing} />
                </dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </>
  );
}
