// Sides that fight as one. The rules ask `isFriend`, which reads what `withAllies` gives each ship.
import type { Ship } from '../rules/ship.js';
import { sidesOf, type Setup } from './setup.js';

/** Lists of two sides or more. No side is in two of them, and none holds every side. */
export type Alliances<Side = string> = readonly (readonly Side[])[];

/** Those who win together: a side alone, or the first side of an alliance with the rest. */
export interface Team {
  readonly side: string;
  readonly allies?: readonly string[];
}

type Forces = Pick<Setup, 'ships' | 'alliances'>;

export function membersOf({ side, allies = [] }: Team): string[] {
  return [side, ...allies];
}

export function alliesOf<Side>(alliances: Alliances<Side> | undefined, side: Side): Side[] {
  return alliances?.find((alliance) => alliance.includes(side))?.filter((each) => each !== side) ?? [];
}

/** Every side, alone or with its allies, in the order of `sides`. */
export function groupSides<Side>(sides: readonly Side[], alliances?: Alliances<Side>): [Side, ...Side[]][] {
  const groups: [Side, ...Side[]][] = [];
  for (const side of sides) {
    const allies = alliesOf(alliances, side);
    const group = groups.find(([first]) => allies.includes(first));
    if (group) group.push(side);
    else groups.push([side]);
  }
  return groups;
}

export function teamsOf({ ships, alliances }: Forces): Team[] {
  return groupSides(sidesOf(ships), alliances).map(([side, ...allies]) =>
    allies.length === 0 ? { side } : { side, allies },
  );
}

/** The place of a side's team among `teams`, or -1. */
export function teamIndex(teams: readonly Team[], side: string): number {
  return teams.findIndex((team) => membersOf(team).includes(side));
}

/** The set-up's ships, each knowing the sides that hers is allied with. */
export function withAllies({ ships, alliances }: Forces): readonly Ship[] {
  if (alliances === undefined) return ships;
  return ships.map((ship) => ({ ...ship, allies: alliesOf(alliances, ship.side) }));
}

/** The alliances that hold among these sides; undefined if none does. One that would leave no enemy is dissolved. */
export function alliancesAmong<Side>(
  sides: readonly Side[],
  alliances: Alliances<Side> = [],
): Alliances<Side> | undefined {
  const holding = alliances
    .map((alliance) => alliance.filter((side) => sides.includes(side)))
    .filter(({ length }) => length > 1 && length < sides.length);
  return holding.length === 0 ? undefined : holding;
}

/** The side leaves its alliance, and joins `ally` and that side's allies; with null it stands alone. */
export function withAlly<Side>(
  sides: readonly Side[],
  alliances: Alliances<Side> | undefined,
  side: Side,
  ally: Side | null,
): Alliances<Side> | undefined {
  const others = groupSides(
    sides.filter((each) => each !== side),
    alliances,
  );
  return alliancesAmong(
    sides,
    others.map((group) => (ally !== null && group.includes(ally) ? [...group, side] : group)),
  );
}
