import type { JSX } from 'preact';
import { teamName } from '../../text/battle/narrator.js';
import { formatChance } from '../../text/figures.js';
import { fairnessWords } from '../../text/screens/fairness.js';
import { captainNames } from '../../text/battle/captain-reasons.js';
import {
  simulationHeading,
  simulationNotes,
  simulationTables,
  type ResultsTable,
} from '../../text/simulation.js';
import type { Language } from '../../text/wording.js';
import { isCaptainName } from '../../captain/captains.js';
import type { Figures } from '../../simulation/summary.js';
import { useSettings } from '../settings.js';
import { ShareChart } from './share-chart.js';
import type { StudyRun } from './study-run.js';
import { verdictOf } from './verdict.js';
import { Worth } from './worth.js';

function TableCard({ table: { title, head, rows, labels } }: { table: ResultsTable }): JSX.Element {
  const kind = (column: number): string | undefined => (column < labels ? undefined : 'figure');
  return (
    <div class="card fair-table" role="region" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {head.map((cell, at) =>
              cell === '' ? (
                <td key={at} />
              ) : (
                <th key={at} scope="col" class={kind(at)}>
                  {cell}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              {cells.map((cell, at) => (
                <td key={at} class={kind(at + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** None while games are being played: one that was watched until it pleased would claim too much. */
function VerdictCard({ studyRun: { running, summary, games } }: { studyRun: StudyRun }): JSX.Element {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const { kind, share, least, most, ...verdict } = verdictOf(summary);
  const side = teamName(language, verdict);
  const figures = Object.entries({ share: share.value, low: share.low, high: share.high, least, most });
  const values = Object.fromEntries(figures.map(([key, value]) => [key, formatChance(language, value)]));
  const lines =
    kind === 'unequal'
      ? [say('unequal')]
      : [
          summary.games > summary.draws && say('evidence', { side, ...values }),
          say(kind === 'unsure' || kind === 'leans' ? 'more' : 'caveat'),
          summary.against && say('underA'),
        ];
  const done = summary.games;
  return (
    <div class={`card fair-verdict ${running ? '' : kind}`}>
      <div role="status">
        <h3>{running ? say('running') : say(`verdict.${kind}`, { side })}</h3>
        {!running && <p>{lines.filter(Boolean).join(' ')}</p>}
      </div>
      {running && <progress value={done} max={games} aria-label={say('games')} />}
      <p class="muted">{say(running || done === games ? 'progress' : 'stopped', { done, games })}</p>
    </div>
  );
}

/** The page calls the captains by how hard they are to beat. */
function withCaptainsNamed<T extends Figures>(language: Language, figures: T): T {
  const byCaptain = figures.byCaptain.map(({ captain, ...wins }) => ({
    ...wins,
    captain: isCaptainName(captain) ? captainNames(language)(captain) : captain,
  }));
  return { ...figures, byCaptain };
}

export function Results({ studyRun }: { studyRun: StudyRun }): JSX.Element {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const { failure, names, gift, running } = studyRun;
  const second = studyRun.summary.against && withCaptainsNamed(language, studyRun.summary.against);
  // Both have the ruleset's name, so those with the gift go by the plan's.
  const against = second && gift ? { ...second, rules: '' } : second;
  const summary = { ...withCaptainsNamed(language, studyRun.summary), against };
  return (
    <>
      {gift && !running && failure === null && <Worth studyRun={studyRun} gift={gift} />}
      {failure === null ? (
        <VerdictCard studyRun={studyRun} />
      ) : (
        <p class="notice bad" role="alert">
          {say('failed', { cause: failure || say('noWorker') })}
        </p>
      )}
      <ShareChart studyRun={studyRun} />
      {summary.games > 0 && (
        <>
          <p class="muted">{simulationHeading(language, summary, names).join(' · ')}</p>
          <div class="fair-tables">
            {simulationTables(language, summary).map((table, at) => (
              <TableCard key={at} table={table} />
            ))}
          </div>
          <p class="muted">{simulationNotes(language, summary).join(' ')}</p>
        </>
      )}
    </>
  );
}
