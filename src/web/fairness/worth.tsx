import type { JSX } from 'preact';
import { teamIndex } from '../../battle/alliances.js';
import { comparisonOf, costOf, yardstickFor, type Gift } from '../../simulation/pricing.js';
import type { Estimate } from '../../simulation/statistics.js';
import { sideName } from '../../text/battle/narrator.js';
import { formatChance, formatNumber, formatSigned } from '../../text/figures.js';
import { abilityName } from '../../text/rules/names.js';
import { fairnessWords } from '../../text/screens/fairness.js';
import { useSettings } from '../settings.js';
import { Button } from '../ui/button.js';
import { useStudyRun, type StudyRun } from './study-run.js';

/** Costs in the lists go in fives. */
const COST_STEP = 5;

function mapped(
  { value, low, high }: Estimate,
  write: (figure: number) => string | number,
): Record<string, string | number> {
  return { value: write(value), low: write(low), high: write(high) };
}

/** What a finished study says of the gift. A second study, of an upgrade whose cost is known, turns that into a cost. */
export function Worth({ studyRun, gift }: { studyRun: StudyRun; gift: Gift }): JSX.Element | null {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const second = useStudyRun();
  const { study, summary, names } = studyRun;
  const { ruleset, setup } = study;
  const at = teamIndex(summary.bySide, gift.side);
  const [gain, before, after] = [
    summary.difference?.bySide[at],
    summary.bySide[at],
    summary.against?.bySide[at],
  ];
  if (!gain || !before || !after) return null;
  const yardstick = yardstickFor(setup, gift);
  const costText = (measured: Estimate, id: NonNullable<typeof yardstick>['id']): string => {
    const { cost } = ruleset.rules.upgrades[id];
    const priced = costOf(gain, measured, cost);
    const upgrade = abilityName(language, ruleset.rules, id);
    return priced
      ? say('cost', {
          upgrade,
          cost,
          ...mapped(priced, (figure) =>
            formatNumber(language, Math.round(figure / COST_STEP) * COST_STEP + 0),
          ),
        })
      : say('noCost', { upgrade });
  };
  const measure = (upgrade: Gift): void =>
    second.run({
      study: { ...study, ...comparisonOf(ruleset, setup, upgrade) },
      games: summary.games,
      names,
    });
  const measured = second.studyRun?.summary.difference?.bySide[at];
  return (
    <div class="card fair-verdict">
      <div role="status">
        <h3>{say(gain.low > 0 ? 'worth.gains' : gain.high < 0 ? 'worth.loses' : 'worth.unsure')}</h3>
        <p>
          {say('worth', {
            side: sideName(language, gift.side),
            before: formatChance(language, before.share.value),
            after: formatChance(language, after.share.value),
            ...mapped(gain, (share) => formatSigned(Math.round(share * 100))),
          })}
        </p>
        {yardstick && measured && !second.studyRun?.running && <p>{costText(measured, yardstick.id)}</p>}
      </div>
      {second.studyRun?.running && (
        <progress value={second.studyRun.summary.games} max={summary.games} aria-label={say('games')} />
      )}
      {yardstick && !second.studyRun && (
        <div>
          <Button onClick={() => measure(yardstick)}>{say('findCost')}</Button>
        </div>
      )}
    </div>
  );
}
