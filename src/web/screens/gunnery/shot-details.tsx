// A shot that can be fired, before its dice and after them.
import type { JSX } from 'preact';
import { meanDamage } from '../../../gunnery/odds.js';
import type { Plan } from '../../../gunnery/plan.js';
import { damageTo } from '../../../gunnery/roll.js';
import { isBroken } from '../../../rules/ship.js';
import { formatNumber } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { leastSure } from '../../../text/shot/narrator.js';
import { damageRules, testRules, toHitRules } from '../../../text/shot/standings.js';
import * as words from '../../../text/shot/summary.js';
import type { Narrator } from '../../../text/shot/summary.js';
import { MultiplierBadge, RulesMark, ShotPreview, TestNotice } from '../../shot/preview.js';
import { DamageSteps } from '../../ui/damage.js';
import { StandingMark } from '../../ui/standing.js';
import { ShareButton } from './share-button.js';
import type { FiredShot, SituationStep } from './step.js';

/** The few figures that stay in sight, even on a phone, while a ship is dragged. */
export function ShotSummary({ narrator, plan }: { narrator: Narrator; plan: Plan }): JSX.Element {
  const { language, ruleset } = narrator;
  const say = gunneryWords(language);
  const { salvo } = plan;
  const numbers = words.explainToHit(narrator, plan).map(({ total }) => total);
  return (
    <p class="shot-summary">
      {salvo && <span>{words.rangeText(narrator, salvo.range)}</span>}
      {salvo && (
        <span>
          {say('hitsOn', { number: numbers.join(' / ') })}
          <RulesMark narrator={narrator} rules={toHitRules(plan)} />
        </span>
      )}
      <span>
        {say('mean', { mean: formatNumber(language, meanDamage(ruleset.rules, plan)) })}
        <RulesMark narrator={narrator} rules={damageRules(plan)} />
      </span>
      <MultiplierBadge narrator={narrator} plan={plan} />
    </p>
  );
}

export function ShotResult({
  narrator,
  step,
  fired,
}: {
  narrator: Narrator;
  step: SituationStep;
  fired: FiredShot;
}): JSX.Element {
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
      {choice && <TestNotice narrator={narrator} test={choice.test} result={choice.result} />}
      {choice && <p class="notice">{target}</p>}
      <DamageSteps steps={steps} />
      {damaged.map((ship) => (
        <p key={ship.id} class={isBroken(ship) ? 'notice bad' : 'notice'}>
          {say('left', { ship: narrator.nameOf(ship.id), points: ship.points, full: ship.fullPoints })}{' '}
          {isBroken(ship) && rules.striking && say('broken', { value: ship.break })}
          <StandingMark standing={ship.class && 'reported'} />
        </p>
      ))}
      {lasting && <p class="muted">{say('onlyPoints')}</p>}
      <ShareButton label={say('shareShot')} step={step} />
      <h3 class="ruled">{say('oddsWere')}</h3>
      <ShotPreview
        narrator={narrator}
        ships={before.ships}
        shot={{ ...ruling, choice: null }}
        notes={[{ text: !choice && target }]}
        rolled={damageTo(outcome, plan.target)}
        standings={[
          ...steps.map(({ standing }) => standing),
          ...damaged.map((ship) => ship.class && ('reported' as const)),
          choice && leastSure(narrator, testRules(choice.test)),
        ]}
      />
    </>
  );
}
