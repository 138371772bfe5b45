// The sentences under a shot's odds.
import type { Aimed } from '../../gunnery/aim.js';
import type { ShotOdds } from '../../gunnery/odds.js';
import { gunsAt } from '../../gunnery/range.js';
import type { Citation } from '../../rules/ruleset.js';
import { shipById, type Ship } from '../../rules/ship.js';
import { shotPanelWords } from '../../text/screens/shot-panel.js';
import { rangeRules } from '../../text/shot/standings.js';
import * as words from '../../text/shot/summary.js';
import type { Narrator } from '../../text/shot/summary.js';

/** At a real table nothing is measured, and the plan is enough. */
export type PreviewedShot = Pick<Aimed, 'plan'> & Partial<Pick<Aimed, 'measure' | 'raking' | 'choice'>>;

export interface ShotNote {
  /** Without a text, there is nothing to say. */
  readonly text: string | false | null;
  /** The values that it rests on. */
  readonly rules?: readonly Citation[];
}

function measuringNotes(
  narrator: Narrator,
  ships: readonly Ship[],
  { plan, measure, raking }: PreviewedShot,
): ShotNote[] {
  const { salvo } = plan;
  if (salvo === null) return [];
  if (!measure) return [{ text: salvo.rake !== 'none' && shotPanelWords(narrator.language)('rakeRule') }];
  const guns = gunsAt(shipById(ships, plan.firer), salvo.position);
  const idle = { ...guns, ...Object.fromEntries(salvo.batteries.map(({ weapon }) => [weapon, 0])) };
  const band = salvo.band === 'point-blank' ? 'bands.pointBlank' : 'bands.effective';
  return [
    { text: words.explainRange(narrator, salvo, guns), rules: [band, ...rangeRules(idle)] },
    { text: words.explainRake(narrator, plan, raking) },
    { text: words.explainSight(narrator, plan, measure), rules: salvo.sight === 'clear' ? [] : ['sight'] },
  ];
}

export function notesOn(
  narrator: Narrator,
  ships: readonly Ship[],
  shot: PreviewedShot,
  odds: ShotOdds,
): ShotNote[] {
  const { plan } = shot;
  const rerolls = [plan.salvo?.reroll, plan.luck].flatMap((rule) => rule ?? []);
  return [
    ...measuringNotes(narrator, ships, shot),
    ...words.explainAbilities(narrator, plan).map(({ text, rule }) => ({ text, rules: [rule] })),
    ...words.explainRerolls(narrator, plan, odds).map((text) => ({ text, rules: rerolls })),
    ...words.explainFalls(narrator, plan).map((text): ShotNote => ({ text, rules: ['scatter'] })),
  ];
}
