import './ruling.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { damageToBreak, oddsOf, type ShotOdds } from '../../gunnery/odds.js';
import type { Plan } from '../../gunnery/plan.js';
import type { Rules } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';
import { formatChance } from '../../text/figures.js';
import { diceWords } from '../../text/screens/dice.js';
import { useSettings } from '../settings.js';
import { barsOf } from './odds-bars.js';

type Target = Pick<Ship, 'points' | 'break'>;

/** A drag changes the range at every frame but seldom the odds, which are then not worked out again. */
export function useOdds(rules: Rules, plan: Plan, target: Target): ShotOdds {
  const key = JSON.stringify(plan, (name, value: unknown) =>
    ['range', 'x', 'y'].includes(name) ? undefined : value,
  );
  return useMemo(() => oddsOf(rules, plan, target), [rules, key, target.points, target.break]);
}

interface OddsChartProps {
  odds: ShotOdds;
  target: Target & Pick<Ship, 'kind'>;
  /** The damage that was rolled, to point out. */
  rolled?: number;
}

/** The chance of each total. A slider lies over it, so that a finger, a mouse or a key can read any bar. */
export function OddsChart({ odds, target, rolled }: OddsChartProps): JSX.Element {
  const { language } = useSettings();
  const say = diceWords(language);
  const bars = useMemo(() => barsOf(odds.damage), [odds]);
  const [pointed, point] = useState<{ odds: ShotOdds; index: number }>();
  const barOf = (damage: number): number => bars.findIndex(({ to }) => to >= damage);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const usual = rolled === undefined ? bars.findIndex(({ chance }) => chance === tallest) : barOf(rolled);
  const index = pointed?.odds === odds ? pointed.index : usual;
  const { from = 0, to = 0, chance = 0, atLeast = 0 } = bars[index] ?? {};
  const reading = say(to === 0 ? 'readNone' : 'readOut', {
    damage: from === to ? from : `${from}–${to}`,
    least: from,
    chance: formatChance(language, chance),
    atLeast: formatChance(language, atLeast),
  });
  const width = bars[1]?.from ?? 1;
  const share = (damage: number): number => damage / width / bars.length;
  const breaking = damageToBreak(target);
  const thresholds = (
    [
      ['breaks', breaking],
      ['sinks', target.points],
    ] as const
  ).filter(
    ([name, damage]) => share(damage) < 1 && (name === 'sinks' || (damage > 0 && damage < target.points)),
  );
  const every = [1, 2, 5, 10].find((step) => bars.length / step <= 10) ?? 10;
  return (
    <div>
      <div class="odds-chart">
        <div class="odds-bars" aria-hidden="true">
          {bars.map((bar, at) => (
            <div
              key={at}
              class={`${bar.from >= target.points ? 'sinks' : bar.from >= breaking ? 'breaks' : ''} ${at === index ? 'read' : ''}`}
            >
              {bar.chance > 0 && <i style={{ height: `${(100 * bar.chance) / tallest}%` }} />}
              {at % every === 0 && <span>{bar.from}</span>}
            </div>
          ))}
          {thresholds.map(([name, damage]) => (
            <b
              key={name}
              class={`${name} ${share(damage) > 0.75 ? 'late' : ''}`}
              style={{ left: `${100 * share(damage)}%` }}
            >
              <span>
                {say(name === 'sinks' && target.kind === 'fort' ? 'destroyed' : name)} {damage}
              </span>
            </b>
          ))}
        </div>
        <input
          type="range"
          min={0}
          max={bars.length - 1}
          value={index}
          aria-label={say('damage')}
          aria-valuetext={reading}
          onInput={({ currentTarget }) => point({ odds, index: currentTarget.valueAsNumber })}
          onMouseMove={({ offsetX, currentTarget: { clientWidth } }) =>
            point({
              odds,
              index: Math.max(
                0,
                Math.min(bars.length - 1, Math.floor((offsetX / clientWidth) * bars.length)),
              ),
            })
          }
          onMouseLeave={() => point(undefined)}
        />
      </div>
      <p class="odds-reading muted">{reading}</p>
    </div>
  );
}
