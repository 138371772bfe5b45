import type { Shorthand } from '../../rules/abilities/setting-effects.js';
import { RULE_PATHS, SETTINGS, type RulePath } from '../../rules/ruleset.js';
import type { Value } from '../../rules/setting.js';
import type { Critical } from '../../rules/terms.js';
import { formatLimit, formatNumber, formatSigned, type DistanceUnit } from '../figures.js';
import { familyLabels, groupTitles, plainLabels, settingValues } from './label-words.js';
import { inline, terms } from '../terms.js';
import type { KeyOf, Language } from '../wording.js';

type Parts<P extends string> = P extends `${infer Head}.${infer Rest}` ? [Head, ...Parts<Rest>] : [P];
type Plain = KeyOf<typeof plainLabels.catalogue>;

export type RuleGroup = KeyOf<typeof groupTitles.catalogue>;

function isPlain(path: RulePath): path is Plain {
  return Object.hasOwn(plainLabels.catalogue, path);
}

/** A setting that is neither plain nor of one of these families fails to compile here. */
function familyLabel(language: Language, parts: Parts<Exclude<RulePath, Plain>>): string {
  const say = familyLabels(language);
  const term = terms(language);
  const of = (owner: string, hook: Shorthand | 'cost'): string => `${owner}: ${say(`hook.${hook}`)}`;
  switch (parts[0]) {
    case 'bases':
      return say(`base.${parts[2]}`, { size: parts[1] });
    case 'skill':
      return say('skill', { crew: inline(term(`crew.${parts[1]}`)) });
    case 'weapons':
      return `${term(`weapon.${parts[1]}`)}: ${say(`weapon.${parts[2]}`)}`;
    case 'arcs':
      return say('arc', { mount: term(`mount.${parts[1]}`) });
    case 'toHit':
      return say('targetSize', { size: inline(term(`size.${parts[2]}`)), letter: parts[2] });
    case 'criticals':
      return say(`critical.${parts[3]}`, { aim: term(`aim.${parts[1]}`), face: parts[2] });
    case 'sailing':
      return say('legs', { sails: term(`sails.${parts[2]}`) });
    case 'collision':
      return say('collision', { size: parts[1] });
    case 'boarding':
      return say('fightDice', { size: parts[2] });
    case 'fleet':
      return say('slots', { size: parts[2] });
    case 'upgrades':
      return of(term(`upgrade.${parts[1]}`), parts[2]);
    case 'nations':
      return of(term(`nation.${parts[1]}`), parts[2]);
    case 'rigs':
      return of(term(`rig.${parts[1]}`), parts[2]);
  }
}

/** Short enough for an itemised number to hit, and clear under its group's title. */
export function ruleLabel(language: Language, path: RulePath): string {
  if (isPlain(path)) return plainLabels(language)(path);
  return familyLabel(language, path.split('.') as Parts<typeof path>);
}

/** The upgrade that a rule belongs to, such as "Master Gunner"; for any other rule, its label. */
export function ruleSource(language: Language, path: RulePath): string {
  const parts = path.split('.') as Parts<RulePath>;
  return parts[0] === 'upgrades' ? terms(language)(`upgrade.${parts[1]}`) : ruleLabel(language, path);
}

/** Settings that are too few for a table of their own. */
const LODGERS = {
  sight: 'bands',
  opportunityFire: 'toHit',
  replies: 'toHit',
  initialBroadside: 'toHit',
  ammunition: 'weapons',
  criticalOn: 'criticals',
  scatter: 'weapons',
  stacking: 'multipliers',
  turnAngles: 'sailing',
  windStrength: 'wind',
  halt: 'sailing',
  oars: 'sailing',
  shoals: 'sailing',
  leaving: 'sailing',
  prizes: 'striking',
  nationalRules: 'nations',
  rigs: 'nations',
} as const;

export function groupOf(path: RulePath): RuleGroup {
  const [head] = path.split('.') as Parts<RulePath>;
  const lodges = (key: string): key is keyof typeof LODGERS => Object.hasOwn(LODGERS, key);
  return lodges(head) ? LODGERS[head] : head;
}

export function groupTitle(language: Language, group: RuleGroup): string {
  return groupTitles(language)(group);
}

/** Every setting once, gunnery first. */
export function ruleGroups(): { readonly group: RuleGroup; readonly paths: readonly RulePath[] }[] {
  return (Object.keys(groupTitles.catalogue) as RuleGroup[]).map((group) => ({
    group,
    paths: RULE_PATHS.filter((path) => groupOf(path) === group),
  }));
}

/** A value of a setting, with its sign or unit: "+2", "×3", "14 UD", "30°", "D6", "Yes". */
export function formatSetting(
  language: Language,
  path: RulePath,
  value: Value,
  unit: DistanceUnit = 'ud',
): string {
  const setting = SETTINGS[path];
  const say = settingValues(language);
  if (typeof value === 'boolean') return say(value ? 'on' : 'off');
  if (typeof value === 'string') {
    return groupOf(path) === 'criticals'
      ? terms(language)(`critical.${value as Critical}`)
      : say(value as KeyOf<typeof settingValues.catalogue>);
  }
  const measure = setting.kind === 'number' ? setting.unit : null;
  if (measure === 'distance') return formatLimit(language, value, unit);
  if (measure === 'modifier') return formatSigned(value);
  if (measure === 'multiplier') return `×${value}`;
  if (measure === 'degrees') return `${formatNumber(language, value, 6)}°`;
  return /[.a-z]die$/i.test(path) ? `D${value}` : String(value);
}
