// What the dice did, step by step in the rules' order. It reads a plan and an outcome, and no geometry.
import { D10, D6 } from '../../dice/dice.js';
import type { CriticalFace } from '../../gunnery/criticals.js';
import { toHitOf, type Plan, type Salvo } from '../../gunnery/plan.js';
import { damageTo, type CriticalHit, type Outcome, type Shell, type Volley } from '../../gunnery/roll.js';
import { scatterDirections } from '../../gunnery/scatter.js';
import { isHit } from '../../gunnery/to-hit.js';
import type { RulePath, Rules } from '../../rules/ruleset.js';
import type { Standing } from '../../rules/setting.js';
import { isLobbed, type Critical, type Weapon } from '../../rules/terms.js';
import { formatFace, formatList } from '../figures.js';
import { ruleSource } from '../rules/labels.js';
import { isFort, leastSure, limitText, type Narrator } from './narrator.js';
import { explainTest, itemise } from './plan.js';
import { inline, terms } from '../terms.js';
import { wording, type Language } from '../wording.js';

export const damageWords = wording({
  notRolled: ['{{weapon}}: cannot hit.', '{{weapon}}: não podem acertar.'],
  noHits: ['{{weapon}}: no hits.', '{{weapon}}: nenhum acerto.'],
  hits_one: [
    '{{weapon}}: {{count}} hit × {{each}} = {{damage}}.',
    '{{weapon}}: {{count}} acerto × {{each}} = {{damage}}.',
  ],
  hits_other: [
    '{{weapon}}: {{count}} hits × {{each}} = {{damage}}.',
    '{{weapon}}: {{count}} acertos × {{each}} = {{damage}}.',
  ],
  reroll_one: [
    '{{weapon}}: {{count}} miss is rolled again ({{rule}}).',
    '{{weapon}}: repete-se {{count}} falha ({{rule}}).',
  ],
  reroll_other: [
    '{{weapon}}: {{count}} misses are rolled again ({{rule}}).',
    '{{weapon}}: repetem-se {{count}} falhas ({{rule}}).',
  ],
  multiplied: ['{{rules}}: {{sum}}.', '{{rules}}: {{sum}}.'],
  highest: ['{{rules}}; only the highest counts: {{sum}}.', '{{rules}}; só conta o maior: {{sum}}.'],
  shellHit: [
    '{{weapon}}: a shell hits for {{damage}}.',
    '{{weapon}}: uma bomba acerta e causa {{damage}} de dano.',
  ],
  shellFell: [
    '{{weapon}}: a shell misses and falls on {{ship}}, {{where}}, for {{damage}}.',
    '{{weapon}}: uma bomba falha, cai sobre {{ship}}, {{where}}, e causa {{damage}} de dano.',
  ],
  shellLost: [
    '{{weapon}}: a shell misses and falls harmlessly, {{where}}.',
    '{{weapon}}: uma bomba falha e cai {{where}}, sem causar dano.',
  ],
  from: ['{{distance}} from {{ship}}', 'a {{distance}} de {{ship}}'],
  fromToward: [
    '{{distance}} from {{ship}} in direction {{direction}}',
    'a {{distance}} de {{ship}} na direção {{direction}}',
  ],
  critical: [
    'Critical {{aim}}: {{effect}}, {{damage}} damage.',
    'Crítico {{aim}}: {{effect}}, {{damage}} de dano.',
  ],
  'lasting.crew': ['She fails her next skill test.', 'Falha o próximo teste de perícia.'],
  'lasting.sails': [
    'She drops a sail level, but not below light sails.',
    'Desce um nível de vela, mas não abaixo de velas ligeiras.',
  ],
  'lasting.rudder': ['She cannot turn in her next activation.', 'Não pode virar na próxima ativação.'],
  'lasting.fire': ['She is burning.', 'Fica a arder.'],
  'lasting.mast': ['She loses full sails for good.', 'Não volta a navegar a todo o pano.'],
  'lasting.fort': ['A fort takes only the damage.', 'Um forte sofre apenas o dano.'],
  musketsHit: ['They do {{damage}} damage.', 'Causam {{damage}} de dano.'],
  musketsHeld: [
    'The muskets hold fire: {{target}} is beyond their {{limit}}.',
    'Os mosquetes não disparam: {{target}} está para lá do seu alcance de {{limit}}.',
  ],
  musketsOff: [
    'The muskets hold fire: these rules leave them out.',
    'Os mosquetes não disparam: estas regras não os usam.',
  ],
  unharmed: ['{{ship}} takes no damage', '{{ship}} não sofre dano'],
  takes: ['{{ship}} takes {{damage}} damage', '{{ship}} sofre {{damage}} de dano'],
  sinks: ['{{ship}} takes {{damage}} damage and sinks', '{{ship}} sofre {{damage}} de dano e afunda-se'],
  'sinks.fort': [
    '{{ship}} takes {{damage}} damage and is destroyed',
    '{{ship}} sofre {{damage}} de dano e fica em ruínas',
  ],
});

export interface ShownDie {
  readonly sides: number;
  /** As the die shows it. */
  readonly face: string;
  /** Whose D10 it is; null for any other die. */
  readonly weapon: Weapon | null;
  /** Null for a die that gives an amount or a row. */
  readonly result: 'critical' | 'hit' | 'miss' | null;
}

export interface DamageStep {
  readonly kind: 'reroll' | 'guns' | 'multiplier' | 'shell' | 'critical' | 'muskets';
  readonly text: string;
  readonly dice: readonly ShownDie[];
  /** What this step adds to the target's damage, and the sum so far. */
  readonly added: number;
  readonly total: number;
  /** Of the least sure value that the step used. */
  readonly standing: Standing | null;
}

interface Step extends Omit<DamageStep, 'total' | 'standing'> {
  readonly rules: readonly RulePath[];
}

export function plainDie(sides: number, face: number): ShownDie {
  return { sides, face: formatFace(face, sides), weapon: null, result: null };
}

/** A weapon's D10s, each with what it scored. */
export function shownDice(salvo: Salvo, weapon: Weapon, faces: readonly number[]): ShownDie[] {
  const { number } = toHitOf(salvo, weapon);
  return faces.map((face) => ({
    ...plainDie(D10, face),
    weapon,
    result: !isHit(face, number) ? 'miss' : face <= salvo.criticalOn ? 'critical' : 'hit',
  }));
}

/** What a critical does besides its damage; null if nothing, under these rules. */
export function lastingEffect(language: Language, rules: Rules, effect: Critical): string | null {
  if (effect === 'holed' || effect === 'rigging' || effect === 'shattered') return null;
  return effect === 'fire' && !rules.fire.enabled ? null : damageWords(language)(`lasting.${effect}`);
}

function rerollSteps({ language }: Narrator, salvo: Salvo, { weapon, first }: Volley): Step[] {
  if (first === null || salvo.reroll === null) return [];
  const dice = shownDice(salvo, weapon, first);
  const text = damageWords(language)('reroll', {
    weapon: terms(language)(`weapon.${weapon}`),
    count: dice.filter(({ result }) => result === 'miss').length,
    rule: ruleSource(language, salvo.reroll),
  });
  return [{ kind: 'reroll', text, dice, added: 0, rules: [salvo.reroll] }];
}

function gunSteps(narrator: Narrator, salvo: Salvo, volley: Volley): Step[] {
  const { language, ruleset } = narrator;
  const { weapon, faces, hits } = volley;
  if (isLobbed(weapon)) return [];
  const each = ruleset.rules.weapons[weapon].damage;
  const added = hits * each;
  const values = { weapon: terms(language)(`weapon.${weapon}`), each, damage: added };
  const say = damageWords(language);
  const text =
    hits > 0
      ? say('hits', { ...values, count: hits })
      : say(faces.length > 0 ? 'noHits' : 'notRolled', values);
  const rules = hits > 0 ? [`weapons.${weapon}.damage` as const] : [];
  return [
    ...rerollSteps(narrator, salvo, volley),
    { kind: 'guns', text, dice: shownDice(salvo, weapon, faces), added, rules },
  ];
}

function multiplierSteps(
  narrator: Narrator,
  { multipliers, multiplier }: Salvo,
  { guns, multiplied }: Outcome,
): Step[] {
  if (multipliers.length === 0 || guns === 0) return [];
  const { language, ruleset } = narrator;
  const several = multipliers.length > 1;
  const highest = several && ruleset.rules.stacking === 'highest';
  const counted = highest ? multipliers.filter(({ value }) => value === multiplier).slice(0, 1) : multipliers;
  const names = itemise(narrator, multipliers).map(
    ({ label, value }, index) => (index === 0 ? label : inline(label)) + (several ? ` ${value}` : ''),
  );
  const text = damageWords(language)(highest ? 'highest' : 'multiplied', {
    rules: formatList(language, names),
    sum: `${[guns, ...counted.map(({ value }) => value)].join(' × ')} = ${multiplied}`,
  });
  const rules = [...counted.map(({ rule }) => rule), ...(several ? ['stacking' as const] : [])];
  return [{ kind: 'multiplier', text, dice: [], added: multiplied - guns, rules }];
}

function shellStep(narrator: Narrator, plan: Plan, salvo: Salvo, shell: Shell): Step {
  const { language, nameOf } = narrator;
  const { rules } = narrator.ruleset;
  const { weapon, face, hit, direction, ship, damage } = shell;
  const say = damageWords(language);
  const diced = !hit && scatterDirections(rules) > 1;
  const where = say(diced ? 'fromToward' : 'from', {
    distance: limitText(narrator, face),
    ship: nameOf(plan[rules.scatter]),
    direction,
  });
  return {
    kind: 'shell',
    text: say(hit ? 'shellHit' : ship === null ? 'shellLost' : 'shellFell', {
      weapon: terms(language)(`weapon.${weapon}`),
      ship: ship === null ? '' : nameOf(ship),
      where,
      damage,
    }),
    dice: [
      ...shownDice(salvo, weapon, [face]),
      ...(diced ? [plainDie(scatterDirections(rules), direction)] : []),
      ...(ship === null ? [] : [plainDie(rules.weapons[weapon].damageDie, damage)]),
    ],
    added: ship === plan.target ? damage : 0,
    rules: [
      ...(hit ? [] : ['scatter' as const]),
      ...(ship === null ? [] : [`weapons.${weapon}.damageDie` as const]),
    ],
  };
}

/** A fort has no sails, rudder or mast to lose. */
const OF_RIGGING: readonly Critical[] = ['sails', 'rudder', 'mast'];

function criticalStep(narrator: Narrator, target: string, { aim, face, effect, damage }: CriticalHit): Step {
  const { language, ruleset } = narrator;
  const term = terms(language);
  const row = `criticals.${aim}.${face as CriticalFace}` as const;
  const text = damageWords(language)('critical', {
    aim: inline(term(`aim.${aim}`)),
    effect: inline(term(`critical.${effect}`)),
    damage,
  });
  const spared = OF_RIGGING.includes(effect) && isFort(narrator, target);
  const lasting = spared
    ? damageWords(language)('lasting.fort')
    : lastingEffect(language, ruleset.rules, effect);
  return {
    kind: 'critical',
    text: lasting === null ? text : `${text} ${lasting}`,
    dice: [plainDie(D6, face)],
    added: damage,
    rules: [`${row}.effect`, `${row}.damage`],
  };
}

/** Why muskets that were ordered to fire are not in the plan. */
export function explainHeldMuskets(narrator: Narrator, plan: Plan): string {
  const { enabled, range } = narrator.ruleset.rules.muskets;
  return damageWords(narrator.language)(enabled ? 'musketsHeld' : 'musketsOff', {
    target: narrator.nameOf(plan.target),
    limit: limitText(narrator, range),
  });
}

function musketSteps(narrator: Narrator, plan: Plan, { muskets }: Outcome, ordered: boolean): Step[] {
  if (plan.muskets === null || muskets === null) {
    return ordered
      ? [{ kind: 'muskets', text: explainHeldMuskets(narrator, plan), dice: [], added: 0, rules: [] }]
      : [];
  }
  const { passed, faces, damage } = muskets;
  const test = explainTest(narrator, plan.muskets, muskets);
  return [
    {
      kind: 'muskets',
      text: passed ? `${test} ${damageWords(narrator.language)('musketsHit', { damage })}` : test,
      dice: faces.map((face, index) => ({
        ...plainDie(D6, face),
        result: passed && index === faces.length - 1 ? 'hit' : 'miss',
      })),
      added: damage,
      rules: passed ? [plan.muskets.crew.rule, 'muskets.damage'] : [plan.muskets.crew.rule],
    },
  ];
}

/** The last step's total is the target's damage. `musketsOrdered` adds a step for muskets that held fire. */
export function explainDamage(
  narrator: Narrator,
  plan: Plan,
  outcome: Outcome,
  musketsOrdered = false,
): DamageStep[] {
  const { salvo } = plan;
  const { volleys, shells, criticals } = outcome;
  const artillery =
    salvo === null
      ? []
      : [
          ...volleys.flatMap((volley) => gunSteps(narrator, salvo, volley)),
          ...multiplierSteps(narrator, salvo, outcome),
          ...volleys.flatMap((volley) =>
            isLobbed(volley.weapon) ? rerollSteps(narrator, salvo, volley) : [],
          ),
          ...shells.map((shell) => shellStep(narrator, plan, salvo, shell)),
          ...criticals.map((critical) => criticalStep(narrator, plan.target, critical)),
        ];
  let total = 0;
  return [...artillery, ...musketSteps(narrator, plan, outcome, musketsOrdered)].map(
    ({ rules, ...step }) => ({
      ...step,
      total: (total += step.added),
      standing: leastSure(narrator, rules),
    }),
  );
}

/** What each ship suffered, the target first: "B takes 10 damage and sinks; C takes 2 damage." */
export function explainResult(
  narrator: Narrator,
  plan: Plan,
  outcome: Outcome,
  sunk: readonly string[] = [],
): string {
  const { language, nameOf } = narrator;
  const ships = new Set([plan.target, ...outcome.damage.map(({ ship }) => ship)]);
  const clauses = [...ships].map((ship) => {
    const damage = damageTo(outcome, ship);
    const sinks = isFort(narrator, ship) ? 'sinks.fort' : 'sinks';
    return damageWords(language)(damage === 0 ? 'unharmed' : sunk.includes(ship) ? sinks : 'takes', {
      ship: nameOf(ship),
      damage,
    });
  });
  return `${clauses.join('; ')}.`;
}
