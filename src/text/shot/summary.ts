// A shot in words, as plain strings and small structures for the page and the terminal to lay out.
import type { ShotOdds } from '../../gunnery/odds.js';
import { toHitOf, type Plan, type Salvo } from '../../gunnery/plan.js';
import type { Outcome } from '../../gunnery/roll.js';
import { formatGuns, NO_GUNS } from '../../rules/guns.js';
import { formatChance, formatNumber } from '../figures.js';
import { explainResult } from './damage.js';
import { rangeText, type Narrator } from './narrator.js';
import { inline, terms } from '../terms.js';
import { wording } from '../wording.js';

export { explainDamage, explainHeldMuskets, explainResult, lastingEffect, shownDice } from './damage.js';
export type { DamageStep, ShownDie } from './damage.js';
export {
  explainCover,
  explainFalls,
  explainRake,
  explainRange,
  explainSight,
  explainTarget,
} from './measure.js';
export { rangeText, type Narrator } from './narrator.js';
export { explainOdds, explainRerolls, explainTest, explainToHit, itemise } from './plan.js';
export type { Item, OddsLine, ToHitTable } from './plan.js';
export { explainRefusal } from './refusal.js';

export const shotWords = wording({
  guns: [
    '{{firer}} fires her {{position}} guns at {{target}}',
    '{{firer}} dispara as peças de {{position}} sobre {{target}}',
  ],
  both: [
    '{{firer}} fires her {{position}} guns and muskets at {{target}}',
    '{{firer}} dispara as peças de {{position}} e os mosquetes sobre {{target}}',
  ],
  muskets: ['{{firer}} fires her muskets at {{target}}', '{{firer}} dispara os mosquetes sobre {{target}}'],
  toHit: ['{{guns}} hitting on {{number}}', '{{guns}} a acertar com {{number}}'],
  aimHigh: ['aiming high', 'a apontar às velas'],
  odds: ['mean damage {{mean}}, {{sink}} to sink her', 'dano médio {{mean}}, {{sink}} de o afundar'],
});

/** Who fires what at whom, with no full stop. */
export function shotHeadline(
  { language, nameOf }: Narrator,
  { firer, target, salvo, muskets }: Plan,
): string {
  const names = { firer: nameOf(firer), target: nameOf(target) };
  if (salvo === null) return shotWords(language)('muskets', names);
  const position = inline(terms(language)(`position.${salvo.position}`));
  return shotWords(language)(muskets === null ? 'guns' : 'both', { ...names, position });
}

function circumstances(narrator: Narrator, salvo: Salvo): string[] {
  const { language } = narrator;
  const say = shotWords(language);
  const term = terms(language);
  const numbers = [salvo.direct, salvo.lobbed].flatMap((toHit) => {
    if (toHit === null) return [];
    const guns = { ...NO_GUNS };
    for (const { weapon, dice } of salvo.batteries) if (toHitOf(salvo, weapon) === toHit) guns[weapon] = dice;
    return [say('toHit', { guns: formatGuns(guns), number: formatNumber(language, toHit.number) })];
  });
  return [
    rangeText(narrator, salvo.range),
    inline(term(`band.${salvo.band}`)),
    ...(salvo.rake === 'none' ? [] : [inline(term(`rake.${salvo.rake}`))]),
    ...(salvo.timing === 'planned' ? [] : [inline(term('timing.opportunity'))]),
    ...(salvo.direct?.aim === 'high' ? [say('aimHigh')] : []),
    ...numbers,
  ];
}

/** The whole shot as one sentence to copy: with its odds, its outcome, or both. A `Fired` ruling will do. */
export function shotSentence(
  narrator: Narrator,
  shot: {
    readonly plan: Plan;
    readonly odds?: ShotOdds;
    readonly outcome?: Outcome;
    readonly sunk?: readonly string[];
  },
): string {
  const { language } = narrator;
  const { plan, odds, outcome, sunk } = shot;
  const details = [
    ...(plan.salvo === null ? [] : [circumstances(narrator, plan.salvo).join(', ')]),
    ...(odds === undefined
      ? []
      : [
          shotWords(language)('odds', {
            mean: formatNumber(language, odds.mean),
            sink: formatChance(language, odds.sink),
          }),
        ]),
  ];
  const opening = shotHeadline(narrator, plan) + (details.length === 0 ? '' : ` (${details.join('; ')})`);
  return outcome === undefined
    ? `${opening}.`
    : `${opening}: ${explainResult(narrator, plan, outcome, sunk)}`;
}
