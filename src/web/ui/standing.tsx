import './ruling.css';
import type { JSX } from 'preact';
import { STANDINGS, type Standing } from '../../rules/setting.js';
import { STANDING_MARKS, terms } from '../../text/terms.js';
import { useSay } from '../settings.js';

/** A footnote's mark beside a value. Put a `StandingLegend` somewhere below. */
export function StandingMark({ standing }: { standing: Standing | null }): JSX.Element | null {
  const term = useSay(terms);
  if (standing === null || !STANDING_MARKS[standing]) return null;
  return (
    <span
      class="standing"
      role="img"
      aria-label={term(`standing.${standing}`)}
      title={term(`meaning.${standing}`)}
    >
      {STANDING_MARKS[standing]}
    </span>
  );
}

/** Explains the marks of those standings that are in sight. */
export function StandingLegend({ standings }: { standings: readonly (Standing | null)[] }): JSX.Element {
  const term = useSay(terms);
  return (
    <div class="legend">
      {STANDINGS.filter((each) => STANDING_MARKS[each] && standings.includes(each))
        .reverse()
        .map((each) => (
          <p key={each}>
            <span class="standing">{STANDING_MARKS[each]}</span> {term(`standing.${each}`)}.{' '}
            {term(`meaning.${each}`)}
          </p>
        ))}
    </div>
  );
}
