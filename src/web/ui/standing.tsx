import './ruling.css';
import type { JSX } from 'preact';
import { STANDINGS, type Standing } from '../../rules/setting.js';
import { terms } from '../../text/terms.js';
import { useSay } from '../settings.js';

/** The club's values, and those checked against the rulebook, need no mark. */
const MARKS: Partial<Record<Standing, string>> = { assumed: '*', reported: '†', house: '‡' };

/** A footnote's mark beside a value. Put a `StandingLegend` somewhere below. */
export function StandingMark({ standing }: { standing: Standing | null }): JSX.Element | null {
  const term = useSay(terms);
  if (standing === null || !MARKS[standing]) return null;
  return (
    <span
      class="standing"
      role="img"
      aria-label={term(`standing.${standing}`)}
      title={term(`meaning.${standing}`)}
    >
      {MARKS[standing]}
    </span>
  );
}

/** Explains the marks of those standings that are in sight. */
export function StandingLegend({ standings }: { standings: readonly (Standing | null)[] }): JSX.Element {
  const term = useSay(terms);
  return (
    <div class="legend">
      {STANDINGS.filter((each) => MARKS[each] && standings.includes(each))
        .reverse()
        .map((each) => (
          <p key={each}>
            <span class="standing">{MARKS[each]}</span> {term(`standing.${each}`)}. {term(`meaning.${each}`)}
          </p>
        ))}
    </div>
  );
}
