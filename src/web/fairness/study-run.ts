// A study being played for the page, with what it has found so far.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Gift } from '../../simulation/pricing.js';
import { addFindings, noFindings, type Study } from '../../simulation/study.js';
import { summaryOf, type Summary } from '../../simulation/summary.js';
import type { RulesNames } from '../../text/simulation.js';
import { playGames } from './workers.js';

export interface StudyPlan {
  readonly study: Study;
  readonly games: number;
  readonly names: RulesNames;
  /** What the second games give to one side, if that is how they differ. */
  readonly gift?: Gift | undefined;
}

export type WinsSoFar = Pick<Summary, 'games' | 'bySide'>;

export interface StudyRun extends StudyPlan {
  readonly running: boolean;
  readonly summary: Summary;
  /** The wins as they stood along the way. */
  readonly readings: readonly WinsSoFar[];
  /** Why it broke off; empty if the browser gave no reason. */
  readonly failure: string | null;
}

const MOST_READINGS = 200;
const REDRAW_MILLISECONDS = 120;

export function useStudyRun(): {
  studyRun: StudyRun | null;
  run: (plan: StudyPlan) => void;
  stop: () => void;
} {
  const [studyRun, setStudyRun] = useState<StudyRun | null>(null);
  const current = useRef<AbortController | null>(null);
  const stop = (): void => current.current?.abort();
  useEffect(() => stop, []);

  const run = (plan: StudyPlan): void => {
    stop();
    const control = (current.current = new AbortController());
    const { study, games } = plan;
    const findings = noFindings();
    const readings: WinsSoFar[] = [];
    let shownAt = 0;
    const show = (running: boolean, failure: string | null = null): void => {
      if (current.current !== control) return;
      const summary = summaryOf(study, findings);
      shownAt = performance.now();
      setStudyRun({ ...plan, running, summary, readings: [...readings, summary], failure });
    };
    show(true);
    playGames(study, games, control.signal, (more) => {
      addFindings(findings, more);
      if (findings.tally.games >= (readings.at(-1)?.games ?? -games) + games / MOST_READINGS)
        readings.push(summaryOf(study, findings));
      if (performance.now() - shownAt > REDRAW_MILLISECONDS) show(true);
    })
      .then(
        () => show(false),
        (error: unknown) => show(false, error instanceof Error ? error.message : ''),
      )
      .finally(() => control.abort());
  };
  return { studyRun, run, stop };
}
