import type { JSX } from 'preact';
import { sidesByColour } from '../../drawing/drawn-ship.js';
import { sideColour } from '../../drawing/palette.js';
import { stroke, useColours } from '../../drawing/pen.js';
import type { Estimate } from '../../simulation/statistics.js';
import { teamName } from '../../text/battle/narrator.js';
import { formatChance } from '../../text/figures.js';
import { fairnessWords } from '../../text/screens/fairness.js';
import { simulationWords } from '../../text/simulation.js';
import { useSettings } from '../settings.js';
import type { StudyRun } from './study-run.js';

const SHARES = [100, 75, 50, 25, 0];
/** Colour is not the only cue. */
const DASHES = [undefined, '7 4', '2 4', '10 3 2 3'];

/** Each side's share of the wins against the games played, with its interval narrowing about it. */
export function ShareChart({ studyRun }: { studyRun: StudyRun }): JSX.Element {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const colours = useColours();
  const { study, summary } = studyRun;
  const games = studyRun.running || summary.games === 0 ? studyRun.games : summary.games;
  const readings = studyRun.readings.filter((reading) => reading.games > 0);
  const sides = summary.bySide.map((team, at) => {
    const { side, share } = team;
    const colour = sideColour(colours, sidesByColour(study.setup.ships).indexOf(side));
    const trace = (key: keyof Estimate): string[] =>
      readings.map(
        (each) => `${(100 * each.games) / games},${100 - 100 * (each.bySide[at]?.share[key] ?? 0)}`,
      );
    return {
      side,
      name: teamName(language, team),
      share,
      colour,
      trace,
      pen: stroke(colour, 2.5, DASHES[at % DASHES.length]),
    };
  });
  const percent = (share: number): string => formatChance(language, share, 0);
  return (
    <figure class="card fair-chart">
      <ul class="fair-key">
        {sides.map(({ side, name, share, pen }) => (
          <li key={side}>
            <svg width="26" height="8" aria-hidden="true">
              <path d="M0 4H26" {...pen} />
            </svg>
            {name}
            {summary.games > 0 && (
              <>
                <b>{percent(share.value)}</b>
                <span class="muted">
                  {simulationWords(language)('between', {
                    low: percent(share.low),
                    high: percent(share.high),
                  })}
                </span>
              </>
            )}
          </li>
        ))}
      </ul>
      <div class="fair-plot" aria-hidden="true">
        <div class="fair-shares">
          {SHARES.map((share) => (
            <span key={share}>{share}%</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="fair-grid" d={SHARES.map((share) => `M0 ${share}H100`).join('')} />
          {sides.map(({ side, colour, trace, pen }) => (
            <g key={side}>
              <polygon
                points={[...trace('high'), ...trace('low').reverse()].join(' ')}
                fill={colour}
                opacity="0.2"
              />
              <polyline points={trace('value').join(' ')} fill="none" {...pen} />
            </g>
          ))}
        </svg>
        <div class="fair-games">
          <span>0</span>
          <span>{say('games')}</span>
          <span>{games}</span>
        </div>
      </div>
      <figcaption class="muted">{say('chart')}</figcaption>
    </figure>
  );
}
