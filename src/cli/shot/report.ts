// A ruling laid out for a terminal. The sentences come from src/text, as the page's do.
import { gunsAt } from '../../gunnery/range.js';
import { damageTo } from '../../gunnery/roll.js';
import type { Fired, Situation } from '../../gunnery/ruling.js';
import { STANDINGS } from '../../rules/setting.js';
import { shipById } from '../../rules/ship.js';
import { shotCommandWords } from '../../text/cli/shot.js';
import * as words from '../../text/shot/summary.js';
import { namesOf } from '../../text/names.js';
import { inline } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';
import { columns, dieTag, labelled, paragraphs, standingsKey, standingTag, wrap } from '../layout.js';
import { printable, type Screen } from '../terminal.js';
import type { Ruled } from './action.js';
import { damageChart } from './chart.js';

/** Beside a step: the margin, what it adds, and its standing. */
const BESIDE_A_STEP = 23;

interface Page extends words.Narrator {
  readonly screen: Screen;
}

function indented({ screen }: Page, text: string): string[] {
  return wrap(text, screen.width - 2).map((line) => `  ${line}`);
}

function headline({ screen }: Page, text: string): string[] {
  return wrap(text, screen.width).map((line) => screen.paint('bold', line));
}

function measuring(page: Page, { ships }: Situation, ruling: Fired): string[] {
  const say = shotCommandWords(page.language);
  const { plan, choice } = ruling;
  const { salvo } = plan;
  const test = choice === null ? '' : ` ${words.explainTest(page, choice.test, choice.result)}`;
  const facts = [
    ['target', words.explainTarget(page, ruling) + test],
    ['range', salvo && words.explainRange(page, salvo, gunsAt(shipById(ships, plan.firer), salvo.position))],
    ['sight', words.explainSight(page, plan, ruling.measure)],
    ['rake', words.explainRake(page, plan, ruling.raking)],
    ['scatter', words.explainFalls(page, plan).join(' ')],
  ] as const;
  return labelled(
    page.screen,
    facts.flatMap(([key, text]) => (text ? [[page.screen.paint('dim', say(key)), text] as const] : [])),
  );
}

function toHit(page: Page, { title, items, total, verdict }: words.ToHitTable): string[] {
  const { screen, language } = page;
  const say = shotCommandWords(language);
  const rows = items.map(({ label, value, standing }) => [
    value,
    label,
    standingTag(screen, language, standing),
  ]);
  return [
    ...headline(page, say('toHit', { weapons: inline(title) })),
    ...columns([...rows, [screen.paint('bold', `= ${total}`), say('number')]], 'r'),
    ...indented(page, verdict),
  ];
}

function damage(page: Page, steps: readonly words.DamageStep[]): string[] {
  const { screen, language } = page;
  const rows = steps.flatMap(({ text, dice, added, standing }) =>
    wrap([...dice.map((each) => dieTag(screen, each)), text].join(' '), screen.width - BESIDE_A_STEP).map(
      (line, at) =>
        at > 0
          ? ['', line]
          : [added === 0 ? '0' : `+${added}`, line, standing ? standingTag(screen, language, standing) : ''],
    ),
  );
  const say = shotCommandWords(language);
  const total = [screen.paint('bold', `= ${steps.at(-1)?.total ?? 0}`), say('column')];
  return [...headline(page, say('damage')), ...columns([...rows, total], 'r')];
}

function fired(page: Page, situation: Situation, ruling: Fired): string[][] {
  const { screen, language } = page;
  const { plan, outcome, odds } = ruling;
  const tables = words.explainToHit(page, plan);
  const steps = words.explainDamage(page, plan, outcome, situation.shot.muskets === true);
  const shown = [...tables.flatMap(({ items }) => items), ...steps].map(({ standing }) => standing);
  const target = shipById(situation.ships, plan.target);
  return [
    headline(page, words.shotHeadline(page, plan)),
    measuring(page, situation, ruling),
    ...tables.map((table) => toHit(page, table)),
    damage(page, steps),
    headline(page, words.explainResult(page, plan, outcome, ruling.sunk)),
    [
      ...headline(page, shotCommandWords(language)('odds')),
      ...columns(
        words.explainOdds(page, plan, odds).map(({ label, value }) => [label, value]),
        'lr',
      ),
      ...words.explainAbilities(page, plan).flatMap(({ text }) => indented(page, text)),
      ...words.explainRerolls(page, plan, odds).flatMap((text) => indented(page, text)),
    ],
    damageChart(screen, language, odds.damage, target, damageTo(outcome, plan.target)),
    standingsKey(
      screen,
      language,
      STANDINGS.filter((each) => shown.includes(each)),
    ),
  ];
}

export function shotReport(screen: Screen, language: Language, ruled: Ruled, file: string | null): string[] {
  const { situation, ruling, seed } = ruled;
  const { ruleset, ships, shot } = situation;
  const say = shotCommandWords(language);
  const nameOf = namesOf(ships);
  const page: Page = { screen, language, ruleset, ships, nameOf: (id) => printable(nameOf(id)) };
  const notes = [
    ...(ruleset.name === '' ? [] : [say('ruleset', { name: ruleset.name })]),
    ...(seed === null ? [] : [say('seeded', { seed })]),
  ];
  return paragraphs([
    file === null ? [] : [screen.paint('cyan', `── ${printable(file)} `.padEnd(screen.width, '─'))],
    ...(ruling.fired
      ? fired(page, situation, ruling)
      : [
          [
            ...headline(page, say('refused')),
            ...indented(page, words.explainRefusal(page, ruling, shot, ships)),
          ],
        ]),
    notes.map((note) => screen.paint('dim', printable(note))),
  ]);
}
