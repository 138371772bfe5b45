// A shot that can be fired, before its dice and after them.
import type { JSX } from 'preact';
import { meanDamage } from '../../../gunnery/odds.js';
import type { Plan } from '../../../gunnery/plan.js';
import { damageTo } from '../../../gunnery/roll.js';
import { isBroken } from '../../../rules/ship.js';
import { formatNumber } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import * as words from '../../../text/shot/summary.js';
import type { Narrator } from '../../../text/shot/summary.js';
import { MultiplierBadge, ShotPreview } from '../../shot/preview.js';
import { DamageSteps } from '../../ui/damage.js';
import type { FiredShot } from './situation-history.js';

/** The few figures that stay in sight, even on a phone, while a ship is dragged. */
export function ShotSummary({ narrator, plan }: { narrator: Narrator; plan: Plan }): JSX.Element {
  const { language, ruleset } = narrator;
  const say = gunneryWords(language);
  const { salvo } = plan;
  const numbers = words.explainToHit(narrator, plan).map(({ total }) => total);
  return (
    <p class="shot-summary">
      {salvo && <span>{words.rangeText(narrator, salvo.range)}</span>}
      {salvo && <span>{say('hitsOn', { number: numbers.join(' / ') })}</span>}
      <span>{say('mean', { mean: formatNumber(language, meanDamage(ruleset.rules, plan)) })}</span>
      <MultiplierBadge narrator={narrator} plan={plan} />
    </p>
  );
}

export function ShotResult({ narrator, fired }: { narrator: Narrator; fired: FiredShot }): JSX.Element {
  const { before, ruling } = fired;
  const { plan, outcome, choice, sunk } = ruling;
  const { rules } = before.ruleset;
  const say = gunneryWords(narrator.language);
  const steps = words.explainDamage(narrator, plan, outcome, before.shot.muskets);
  const damaged = before.ships
    .filter(({ id }) => damageTo(outcome, id) > 0 && !sunk.includes(id))
    .map((ship) => ({ ...ship, points: ship.points - damageTo(outcome, ship.id) }));
  const lasting = outcome.criticals.some(({ effect }) =>
    words.lastingEffect(narrator.language, rules, effect),
  );
  const target = words.explainTarget(narrator, ruling);
  return (
    <>
      {choice && (
        <p class="notice">
          {words.explainTest(narrator, choice.test, choice.result)} {target}
        </p>
      )}
      <DamageSteps steps={steps} />
      {damaged.map((ship) => (
        <p key={ship.id} class={isBroken(ship) ? 'notice bad' : 'notice'}>
          {say('left', { ship: narrator.nameOf(ship.id), points: ship.points, full: ship.fullPoints })}{' '}
          {isBroken(ship) && rules.striking && say('broken', { value: ship.break })}
        </p>
      ))}
      {lasting && <p class="muted">{say('onlyPoints')}</p>}
      <h3 class="ruled">{say('oddsWere')}</h3>
      <ShotPreview
        narrator={narrator}
        ships={before.ships}
        shot={{ ...ruling, choice: null }}
        notes={[!choice && target]}
        rolled={damageTo(outcome, plan.target)}
        standings={steps.map(({ standing }) => standing)}
      />
    </>
  );
}
