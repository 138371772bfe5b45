import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Plan } from '../../../gunnery/plan.js';
import { shipById } from '../../../rules/ship.js';
import { tableWords } from '../../../text/screens/table.js';
import { leastSure } from '../../../text/shot/narrator.js';
import {
  explainFalls,
  explainOdds,
  explainRerolls,
  explainTest,
  explainToHit,
} from '../../../text/shot/summary.js';
import { OddsChart, useOdds } from '../../ui/odds.js';
import { StandingLegend, StandingMark } from '../../ui/standing.js';
import { ToHit } from '../../ui/to-hit.js';
import type { TableView } from './table-view.js';

/** The dice to pick up, the number to hit, and what may come of it. */
export function Prospect({ view: { narrator, battle }, plan }: { view: TableView; plan: Plan }): JSX.Element {
  const say = tableWords(narrator.language);
  const { salvo, muskets } = plan;
  const target = shipById(battle.ships, plan.target);
  const odds = useOdds(battle.rules, plan, target);
  const multiplier = leastSure(narrator, salvo?.multipliers.map(({ rule }) => rule) ?? []);
  const items = explainToHit(narrator, plan).flatMap((table) => table.items);
  const notes = [
    ...(salvo !== null && salvo.rake !== 'none' ? [say('rakeRule')] : []),
    ...explainRerolls(narrator, plan, odds),
    ...explainFalls(narrator, plan),
  ];
  const sum = useRef<HTMLDivElement>(null);
  // On a short screen the number would come up below the fold.
  useLayoutEffect(() => void sum.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div class="stack prospect">
      <div ref={sum} class="stack" aria-live="polite">
        <ToHit narrator={narrator} plan={plan} />
        {salvo !== null && salvo.multiplier > 1 && (
          <p class="notice good">
            {say('multiplied', { times: salvo.multiplier })}
            <StandingMark standing={multiplier} />
          </p>
        )}
        {muskets && <p class="notice">{explainTest(narrator, muskets)}</p>}
      </div>
      <dl class="ledger">
        {explainOdds(narrator, plan, odds).map(({ key, label, value }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <OddsChart odds={odds} target={target} />
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      <StandingLegend standings={[multiplier, ...items.map(({ standing }) => standing)]} />
    </div>
  );
}
