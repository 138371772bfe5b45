import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Reading } from '../../../files/fleet/problem.js';
import { fleetCost } from '../../../rules/fleet-cost.js';
import { costText, fleetWords, reminders } from '../../../text/fleet/fleet.js';
import { remarkTexts } from '../../../text/fleet/remarks.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { createStore, useStore } from '../../store.js';
import { IconButton } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import { Notes } from './parts.js';

/** The fleet that came in last, until the player has seen its report. */
export const latestImport = createStore<(Reading & { id: string; known: boolean }) | null>(null);

/** What came in with this fleet, and what of it is not automated. */
export function ImportReport({ id }: { id: string }): JSX.Element | null {
  const { language } = useSettings();
  const say = fleetsWords(language);
  const { rules } = useStore(rulesetInForce);
  const now = useStore(latestImport);
  const report = useRef<HTMLElement>(null);
  useLayoutEffect(() => report.current?.focus(), [now]);
  if (now?.id !== id) return null;
  const { fleet, remarks, known } = now;
  const title = say('imported', {
    ships: fleetWords(language)('ships', { count: fleet.ships.length }),
    cost: costText(language, fleetCost(fleet)),
  });
  const [told, notes] = [remarkTexts(language, rules, fleet, remarks), reminders(language, rules, fleet)];
  return (
    <section ref={report} class="card fleet-report" aria-label={title} tabIndex={-1}>
      <h2>{title}</h2>
      <IconButton icon={ICONS.close} label={say('dismiss')} onClick={() => latestImport.set(null)} />
      {known && <p>{say('already')}</p>}
      {told.map((text, at) => (
        <p key={at} class="notice">
          {text}
        </p>
      ))}
      {(notes.length > 0 || told.length === 0) && (
        <p>{say(notes.length > 0 ? 'staysOnCards' : 'allAutomated')}</p>
      )}
      {notes.map(({ owner, notes: lines }, at) => (
        <div key={at}>
          <h3>{owner}</h3>
          <Notes notes={lines} />
        </div>
      ))}
    </section>
  );
}
