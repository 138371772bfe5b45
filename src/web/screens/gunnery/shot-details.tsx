// A shot that can be fired, before its dice and after them.
import type { JSX } from 'preact';
import type { Aimed } from '../../../gunnery/aim.js';
import { meanDamage } from '../../../gunnery/odds.js';
import type { Plan } from '../../../gunnery/plan.js';
import { gunsAt } from '../../../gunnery/range.js';
import { damageTo } from '../../../gunnery/roll.js';
import type { Fired, Situation } from '../../../gunnery/ruling.js';
import type { Standing } from '../../../rules/setting.js';
import { isBroken, shipById } from '../../../rules/ship.js';
import { formatNumber } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { leastSure } from '../../../text/shot/narrator.js';
import * as words from '../../../text/shot/summary.js';
import type { Narrator } from '../../../text/shot/summary.js';
import { terms } from '../../../text/terms.js';
import { DamageSteps } from '../../ui/damage.js';
import { OddsCard, useOdds } from '../../ui/odds.js';
import { StandingLegend, StandingMark } from '../../ui/standing.js';
import { ToHit } from '../../ui/to-hit.js';

interface Props<R> {
  narrator: Narrator;
  situation: Situation;
  ruling: R;
}

function multiplierStanding(narrator: Narrator, { salvo }: Plan): Standing | null {
  return leastSure(narrator, salvo?.multipliers.map(({ rule }) => rule) ?? []);
}

/** The few figures that stay in sight, even on a phone, while a ship is dragged. */
export function Gist({ narrator, plan }: { narrator: Narrator; plan: Plan }): JSX.Element {
  const { language, ruleset } = narrator;
  const say = gunneryWords(language);
  const { salvo } = plan;
  const numbers = words.explainToHit(narrator, plan).map(({ total }) => total);
  return (
    <ul class="gist">
      {salvo && <li>{words.rangeText(narrator, salvo.range)}</li>}
      {salvo && <li>{say('hitsOn', { number: numbers.join(' / ') })}</li>}
      <li>{say('mean', { mean: formatNumber(language, meanDamage(ruleset.rules, plan)) })}</li>
      {salvo && salvo.multiplier > 1 && (
        <li class="earned">
          {terms(language)(salvo.rake === 'none' ? `band.${salvo.band}` : `rake.${salvo.rake}`)} ×
          {salvo.multiplier}
          <StandingMark standing={multiplierStanding(narrator, plan)} />
        </li>
      )}
    </ul>
  );
}

function Findings({ narrator, situation, ruling }: Props<Aimed | Fired>): JSX.Element {
  const { plan, measure, raking, choice } = ruling;
  const { salvo } = plan;
  const aiming = 'ok' in ruling;
  const lines = [
    salvo &&
      words.explainRange(narrator, salvo, gunsAt(shipById(situation.ships, plan.firer), salvo.position)),
    words.explainRake(narrator, plan, raking),
    words.explainTarget(narrator, ruling),
    aiming && choice && words.explainTest(narrator, choice.test),
    words.explainSight(narrator, plan, measure),
    ...words.explainFalls(narrator, plan),
    aiming && plan.muskets && words.explainTest(narrator, plan.muskets),
    aiming && situation.shot.muskets && !plan.muskets && words.explainHeldMuskets(narrator, plan),
  ];
  return <ul class="findings">{lines.map((line, index) => line && <li key={index}>{line}</li>)}</ul>;
}

export function Prospects(props: Props<Aimed>): JSX.Element {
  const { narrator, situation, ruling } = props;
  const { plan } = ruling;
  const target = shipById(situation.ships, plan.target);
  const odds = useOdds(situation.ruleset.rules, plan, target);
  const items = words.explainToHit(narrator, plan).flatMap((table) => table.items);
  return (
    <>
      <ToHit narrator={narrator} plan={plan} />
      <StandingLegend
        standings={[multiplierStanding(narrator, plan), ...items.map(({ standing }) => standing)]}
      />
      <OddsCard narrator={narrator} plan={plan} odds={odds} target={target} />
      <Findings {...props} />
    </>
  );
}

/** `situation` is as it stood before the shot, and `after` as the shot left it. */
export function Aftermath({ after, ...props }: Props<Fired> & { after: Situation }): JSX.Element {
  const { narrator, situation, ruling } = props;
  const { plan, outcome, odds, choice } = ruling;
  const { rules } = situation.ruleset;
  const say = gunneryWords(narrator.language);
  const steps = words.explainDamage(narrator, plan, outcome, situation.shot.muskets);
  const items = words.explainToHit(narrator, plan).flatMap((table) => table.items);
  const lasting = outcome.criticals.some(({ effect }) =>
    words.lastingEffect(narrator.language, rules, effect),
  );
  return (
    <>
      {choice && (
        <p class="notice">
          {words.explainTest(narrator, choice.test, choice.result)} {words.explainTarget(narrator, ruling)}
        </p>
      )}
      <DamageSteps steps={steps} />
      {after.ships
        .filter(({ id }) => damageTo(outcome, id) > 0)
        .map((ship) => (
          <p key={ship.id} class={isBroken(ship) ? 'notice bad' : 'notice'}>
            {say('left', { ship: narrator.nameOf(ship.id), points: ship.points, full: ship.fullPoints })}{' '}
            {isBroken(ship) && rules.striking && say('broken', { value: ship.break })}
          </p>
        ))}
      {lasting && <p class="muted">{say('onlyPoints')}</p>}
      <h3 class="ruled">{say('oddsWere')}</h3>
      <OddsCard
        narrator={narrator}
        plan={plan}
        odds={odds}
        target={shipById(situation.ships, plan.target)}
        rolled={damageTo(outcome, plan.target)}
      />
      <ToHit narrator={narrator} plan={plan} />
      <Findings {...props} />
      <StandingLegend standings={[...steps, ...items].map(({ standing }) => standing)} />
    </>
  );
}
