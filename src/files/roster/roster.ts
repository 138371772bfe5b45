// A list from BattleScribe or New Recruit: forces, which nest, of selections, which nest.
import { sumOfCosts } from '../../rules/fleet-cost.js';
import { knownNation, type Fleet } from '../../rules/fleet.js';
import { LIMITS } from '../../rules/limits.js';
import type { Rules } from '../../rules/ruleset.js';
import type { Crew } from '../../rules/terms.js';
import { FileError, type Path } from '../file-error.js';
import { classNamed, nationNamed } from '../fleet/names.js';
import { fleetFrom } from '../fleet/own.js';
import type { Reading, Remark } from '../fleet/problem.js';
import { recognised } from '../fleet/recognition.js';
import { check, isMap, whole } from '../schema.js';
import { sourceOf } from '../source.js';
import { fold } from '../spelling.js';
import { FIGURE_NAMES, type ProfileField } from './figures.js';
import { profileNote, ruleNote, selectionNote, tidyNotes } from './notes.js';
import { crewNamed, shipsOf } from './ship.js';
import {
  amountOf,
  modelOf,
  nameOf,
  partsOf,
  shipProfilesOf,
  textOf,
  withDescendants,
  type Part,
} from './tree.js';

const GAME_ID = '51c2-042a-5d64-71ec';
const WITHOUT_NATIONAL_RULES = fold('Famous Ships and Special Characters Only');
const count = whole(0);

interface List {
  readonly ships: Record<string, unknown>[];
  readonly notes: string[];
  readonly remarks: Remark[];
  extraCost: number;
  nationalRules: boolean;
}

const hasProfile = (selection: Part): boolean => shipProfilesOf(selection).length > 0;
const holdsShip = (selection: Part): boolean => withDescendants(selection).some(hasProfile);
const isUnit = (selection: Part): boolean => textOf(selection, 'type') === 'unit';

function numberOf(selection: Part): number {
  return check(count, sourceOf(textOf(selection, 'number') || 1), undefined, [nameOf(selection), 'number']);
}

/** The selections under this one that are ships in their own right, and not her hull or an upgrade's profile. */
function consortsOf(selection: Part): Part[] {
  const bearers = partsOf(selection, 'selections').filter(holdsShip);
  const [own] = shipProfilesOf(selection);
  if (own === undefined) {
    const hulls = bearers.filter((each) => textOf(each, 'type') !== 'upgrade');
    const hull = bearers.every((each) => hasProfile(each) && !isUnit(each)) && hulls.length <= 1;
    return hull ? [] : bearers;
  }
  const isHers = (profile: Part): boolean => modelOf(profile) === modelOf(own);
  return bearers.filter(
    (each) => isUnit(each) || !withDescendants(each).flatMap(shipProfilesOf).every(isHers),
  );
}

function addNotes(list: List, part: Part, told?: Part): void {
  const rules = partsOf(part, 'rules').filter((rule) => rule !== told);
  for (const note of [...rules.map(ruleNote), ...partsOf(part, 'profiles').map(profileNote)])
    list.notes.push(note);
  list.notes.push(textOf(part, 'customNotes'));
}

function addSelection(list: List, selection: Part, nation: string, squadronCrew?: Crew): void {
  const children = partsOf(selection, 'selections');
  const consorts = new Set(consortsOf(selection));
  const parts = [selection, ...children.filter((each) => !consorts.has(each)).flatMap(withDescendants)];
  const byClass = consorts.size === 0 && isUnit(selection) && classNamed(nameOf(selection)) !== undefined;
  if (parts.some(hasProfile) || byClass) {
    const ships = Math.max(1, numberOf(selection), numberOf(parts.find(hasProfile) ?? selection));
    if (list.ships.length + ships > LIMITS.ships)
      throw new FileError({ code: 'limit', limit: 'ships', most: LIMITS.ships });
    const entry = { selection, parts, count: ships, crew: squadronCrew };
    for (const ship of shipsOf(entry, list.remarks)) list.ships.push({ ...ship, nation });
    for (const consort of consorts) addSelection(list, consort, nation);
    return;
  }
  const cost = amountOf(selection, 'costs');
  const { note, rule } = selectionNote(selection);
  // A heading over other choices says nothing that they do not.
  const heading = children.length > consorts.size && consorts.size === 0 && cost === 0 && !rule;
  if (!heading || textOf(selection, 'customName')) list.notes.push(note);
  addNotes(list, selection, rule);
  list.extraCost = sumOfCosts([list.extraCost, cost]);
  if (fold(nameOf(selection)) === WITHOUT_NATIONAL_RULES) list.nationalRules = false;
  const crew = children.map((each) => crewNamed(nameOf(each))).find(Boolean) ?? squadronCrew;
  for (const child of children) addSelection(list, child, nation, crew);
}

function addForce(list: List, force: Part, above: string): void {
  const nation = nationNamed(textOf(force, 'catalogueName')) || above;
  list.notes.push(textOf(force, 'customName'));
  addNotes(list, force);
  for (const selection of partsOf(force, 'selections')) addSelection(list, selection, nation);
  for (const inner of partsOf(force, 'forces')) addForce(list, inner, nation);
}

/** A fault is shown by the ship's name and the list's word for the figure, since her place means nothing here. */
function inListsWords(list: List, path: Path): Path {
  const [, at, ...rest] = path;
  const name = list.ships[Number(at)]?.['name'];
  if (path[0] !== 'ships' || typeof name !== 'string') return path;
  const key = String(rest.findLast((step) => typeof step === 'string') ?? '');
  return [name, FIGURE_NAMES[(key === 'any' ? 'guns' : key) as ProfileField] ?? key].filter(Boolean);
}

/** The catalogues' names for the national rules, all of which are played. */
const NATIONAL_RULES =
  /^(?:National Special Rules|No National Special Rules|Drilled|The Admiralty|Tacking (?:Proficiency|Difficulties)|Aiming High|Streamlined|Double Planking|Heavily Armed|Out of Practice|Over Fitted|Firepower over Manoeuvrability|Edinorogs|Resilience|Shallow Drafts?|Oars Every?where|Gunboats? Flotillas|Galley Mastery)(?:$|:| \()/i;
const EARLIER_PERIOD = 'A Simpler Time';

function withRulesPlayed(rules: Rules, fleet: Fleet): Fleet {
  const isPlayed = (note: string): boolean =>
    note.startsWith(EARLIER_PERIOD) ||
    (knownNation(fleet.nation, rules) !== null && NATIONAL_RULES.test(note));
  const isEarlier = fleet.nation === EARLIER_PERIOD;
  const ships = fleet.ships.map((ship) =>
    isEarlier ? { ...ship, notes: [...ship.notes, EARLIER_PERIOD] } : ship,
  );
  const notes = fleet.notes.filter((note) => !isPlayed(note));
  return recognised(rules, { ...fleet, nation: isEarlier ? '' : fleet.nation, notes, ships });
}

export function rosterFrom(roster: unknown, rules: Rules): Reading {
  if (!isMap(roster)) throw new FileError({ code: 'fleet', fault: 'unknown' });
  const [id, game] = [textOf(roster, 'gameSystemId'), textOf(roster, 'gameSystemName')];
  if (id !== GAME_ID && !fold(game).includes('blackseas')) {
    const found = game || id;
    throw new FileError(
      found ? { code: 'fleet', fault: 'other-game', found } : { code: 'fleet', fault: 'unknown' },
    );
  }
  const list: List = { ships: [], notes: [], remarks: [], extraCost: 0, nationalRules: true };
  const forces = partsOf(roster, 'forces');
  addNotes(list, roster);
  for (const force of forces) addForce(list, force, '');
  const nation = list.ships[0]?.['nation'] ?? textOf(forces[0] ?? {}, 'catalogueName');
  const value = {
    name: textOf(roster, 'customName') || nameOf(roster),
    nation,
    nationalRules: list.nationalRules,
    // BattleScribe writes no limit as -1, and New Recruit as 0.
    limit: Math.max(0, amountOf(roster, 'costLimits')),
    extraCost: list.extraCost,
    notes: tidyNotes(list.notes),
    ships: list.ships.map((ship) => (ship['nation'] === nation ? { ...ship, nation: '' } : ship)),
    cost: partsOf(roster, 'costs').length > 0 ? amountOf(roster, 'costs') : null,
  };
  const { fleet, remarks } = fleetFrom(
    { value, error: (problem, path = []) => new FileError(problem, inListsWords(list, path)) },
    rules,
  );
  return { fleet: withRulesPlayed(rules, fleet), remarks: [...list.remarks, ...remarks] };
}
