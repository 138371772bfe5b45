import { shipClass, type ClassId } from '../../rules/classes.js';
import { shareOf } from '../../rules/fleet-cost.js';
import { CREWS, MOUNTS, UPGRADES, type Crew, type Upgrade } from '../../rules/terms.js';
import { classNamed } from '../fleet/names.js';
import type { Remark } from '../fleet/problem.js';
import { fold, speller } from '../spelling.js';
import { FIGURE_NAMES, figuresOf } from './figures.js';
import { profileNote, ruleNote, selectionNote, tidyNotes } from './notes.js';
import {
  isShipProfile,
  modelOf,
  nameOf,
  partsOf,
  shipProfilesOf,
  textOf,
  totalCost,
  type Part,
} from './tree.js';

/** A ship on a list, or several alike. */
export interface RosterEntry {
  readonly selection: Part;
  /** That selection and those beneath it that are hers. */
  readonly parts: readonly Part[];
  readonly count: number;
  /** A crew chosen for the squadron that she is in. */
  readonly crew?: Crew;
}

const spellCrew = speller(CREWS);
const spellUpgrade = speller(UPGRADES);

export function crewNamed(name: string): Crew | undefined {
  return spellCrew(/^(\w+) crew\b/i.exec(name)?.[1] ?? '');
}

/** A list may show a profile for each choice of guns; hers is the one that names her upgrades and no other. */
function herProfile(profiles: readonly Part[], upgrades: ReadonlySet<Upgrade>): Part | undefined {
  const fits = (profile: Part): boolean =>
    (['overGunned', 'moreCarronades'] as const).every(
      (upgrade) => fold(nameOf(profile)).includes(fold(upgrade)) === upgrades.has(upgrade),
    );
  return profiles.find(fits) ?? profiles[0];
}

interface Fittings {
  crew?: Crew;
  foreAndAft: boolean;
  readonly upgrades: Set<Upgrade>;
  /** Those that were chosen, and not given by a rule. */
  readonly bought: Set<Upgrade>;
  readonly notes: string[];
  readonly hull: Part[];
}

/** Sorts her selections and rules into what is played and what is a reminder. */
function fittingsOf(
  { selection, parts, count, crew }: RosterEntry,
  isHull: (part: Part) => boolean,
): Fittings {
  const found: Fittings = {
    crew,
    foreAndAft: false,
    upgrades: new Set(),
    bought: new Set(),
    notes: [],
    hull: [],
  };
  let chosen: Crew | undefined;
  for (const part of parts) {
    const [upgrade, hands] = [spellUpgrade(nameOf(part)), crewNamed(nameOf(part))];
    const { note, rule: told } = selectionNote(part, count);
    const hull = part === selection || (!upgrade && isHull(part));
    const played =
      hull || (upgrade && !found.upgrades.has(upgrade)) || (hands && (chosen ?? hands) === hands);
    if (hull) found.hull.push(part);
    else if (upgrade) found.upgrades.add(upgrade);
    else chosen ??= hands;
    if (upgrade && !hull) found.bought.add(upgrade);
    const renamed = !hull && textOf(part, 'customName') !== '';
    if (!played || renamed || (upgrade && Number(textOf(part, 'number')) > count)) found.notes.push(note);
    for (const rule of partsOf(part, 'rules')) {
      if (rule === told && !hull) continue;
      const [power, rated] = [spellUpgrade(nameOf(rule)), crewNamed(nameOf(rule))];
      if (power) found.upgrades.add(power);
      else if (rated) found.crew ??= rated;
      else if (fold(nameOf(rule)).startsWith('foreandaft')) found.foreAndAft = true;
      else found.notes.push(ruleNote(rule));
    }
    const others = partsOf(part, 'profiles').filter((profile) => !isShipProfile(profile));
    found.notes.push(...others.map(profileNote), textOf(part, 'customNotes'));
  }
  return { ...found, crew: chosen ?? found.crew };
}

/** Her figures as a fleet file has them, what could not be read whole, and what is not there at all. */
function cardOf(
  profile: Part,
  id: ClassId | undefined,
): { card: object; odd: (readonly [string, string])[]; missing: string[] } {
  const { isFort, values, odd } = figuresOf(profile);
  const { guns = '-', bow, broadside, stern, ...figures } = values;
  const wanted = isFort
    ? (['size', 'points', 'break'] as const)
    : (['size', 'points', 'break', 'knots', 'turn', ...MOUNTS] as const);
  const unread = odd.map(([name]) => fold(name));
  const missing = wanted.filter((each) => values[each] === undefined).map((each) => FIGURE_NAMES[each]);
  const byFace = [bow, broadside, stern].some((each) => each !== undefined && each !== '-');
  const none = isFort ? '-' : undefined;
  const mounts = { bow: bow ?? none, broadside: broadside ?? none, stern: stern ?? none, oneFace: false };
  const kind = id ? shipClass(id).kind : /merchant/i.test(nameOf(profile)) ? 'merchant' : 'ship';
  return {
    card: {
      ...(isFort ? { kind: 'fort', knots: 0, turn: 0 } : { kind }),
      ...figures,
      guns: guns !== '-' && !byFace ? { any: guns } : mounts,
    },
    // Guns that serve any face cannot be played beside guns that go by face.
    odd: guns !== '-' && byFace ? [...odd, [FIGURE_NAMES.guns, guns]] : [...odd],
    missing: missing.filter((name) => !unread.includes(fold(name))),
  };
}

/** Ships as a fleet file has them, unchecked. */
export function shipsOf(entry: RosterEntry, remarks: Remark[]): Record<string, unknown>[] {
  const { selection, parts, count } = entry;
  const profiles = parts.flatMap(shipProfilesOf);
  const listed = nameOf(selection) || modelOf(profiles[0] ?? {});
  const hullNames = new Set([listed, ...profiles.slice(0, 1).map(modelOf)].map(fold));
  const id = classNamed(listed) ?? classNamed(modelOf(profiles[0] ?? {}));
  const isHull = (part: Part): boolean =>
    hullNames.has(fold(nameOf(part))) || (!!id && classNamed(nameOf(part)) === id);
  const { crew, foreAndAft, upgrades, bought, notes, hull } = fittingsOf(entry, isHull);
  const name = hull.map((part) => textOf(part, 'customName')).find(Boolean) ?? listed;
  const profile = herProfile(profiles, upgrades);
  const { card, odd, missing } = profile ? cardOf(profile, id) : { card: {}, odd: [], missing: [] };
  if (!profile) remarks.push({ code: 'class-figures', ship: name });
  for (const [figure, found] of odd) remarks.push({ code: 'odd-figure', ship: name, figure, found });
  for (const figure of missing) remarks.push({ code: 'missing-figure', ship: name, figure });
  const strangers = profiles.filter((each) => modelOf(each) !== modelOf(profile ?? each));
  const ship = {
    name,
    class: id,
    type: classNamed(listed) ? undefined : listed,
    ...card,
    rig: foreAndAft ? 'fore-and-aft' : undefined,
    crew,
    upgrades: [...upgrades],
    granted: [...upgrades].filter((upgrade) => !bought.has(upgrade)),
    notes: tidyNotes([...notes, ...strangers.map(profileNote), ...odd.map((each) => each.join(': '))]),
  };
  const [hullCost, cost] = [Math.max(0, totalCost(hull)), totalCost(parts)];
  return Array.from({ length: count }, (_, at) => ({
    ...ship,
    hullCost: shareOf(hullCost, count, at) || undefined,
    cost: shareOf(cost, count, at),
  }));
}
