// What situations and scenarios share: ships and islands that can lie on one table.
import { LIMITS } from '../rules/limits.js';
import { misplacement, type Area, type Island, type Scene, type Shoal } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { WIND_STRENGTHS, type WindStrength } from '../rules/terms.js';
import { referredTo } from './definitions/names.js';
import type { Path } from './file-error.js';
import { fields, listOf, number, oneOf, text, type Schema } from './schema.js';
import { coordinate } from './ship.js';
import type { Source } from './source.js';

const LEAST_RADIUS = 0.01;

const CIRCLE = { x: coordinate, y: coordinate, radius: number(LEAST_RADIUS, LIMITS.coordinate) };

export const islandsSchema: Schema<Island[]> = listOf(fields(CIRCLE), LIMITS.islands, 'islands');
export const shoalsSchema: Schema<Shoal[]> = listOf(fields(CIRCLE), LIMITS.shoals, 'shoals');
export const windStrengthSchema = oneOf(WIND_STRENGTHS, {
  light: 'light airs|fraco|aragem',
  moderate: 'normal|moderado',
  strong: 'strong wind|forte',
});
export const areasSchema: Schema<Area[]> = listOf(
  fields({ ...CIRCLE, ability: text() }),
  LIMITS.areas,
  'areas',
);

/** The key `areas`, with each ability by its id; nothing if there are none. */
export function areasFrom(
  source: Source,
  { definitions }: Rules,
  areas: readonly Area[] = [],
): { areas?: Area[] } {
  const found = areas.map((area, at) => ({
    ...area,
    ability: referredTo(source, definitions, 'ability', area.ability, ['areas', at, 'ability']),
  }));
  return found.length === 0 ? {} : { areas: found };
}

/** The keys `shoals` and `windStrength`, each only if it says something. */
export function seaKeys({ shoals = [], windStrength = 'moderate' }: Pick<Scene, 'shoals' | 'windStrength'>): {
  shoals?: Shoal[];
  windStrength?: WindStrength;
} {
  return {
    ...(windStrength !== 'moderate' && { windStrength }),
    ...(shoals.length > 0 && { shoals: shoals.map(({ x, y, radius }) => ({ x, y, radius })) }),
  };
}

/** `Blue` and `blue` are one side, spelt as it first was. */
export function withSidesAlike<T extends { readonly side: string }>(ships: readonly T[]): T[] {
  const sides = new Map<string, string>();
  return ships.map((ship) => {
    const side = sides.get(ship.side.toLowerCase()) ?? ship.side;
    sides.set(side.toLowerCase(), side);
    return { ...ship, side };
  });
}

/** Refuses equal ids, bases that overlap and ships on land. `pathOf` finds a ship in the file. */
export function checkPlacing(source: Source, scene: Scene, pathOf: (index: number) => Path): void {
  const fault = misplacement(scene);
  if (fault === null) return;
  const idOf = (index: number): string => scene.ships[index]?.id ?? '';
  const ship = idOf(fault.index);
  const path = pathOf(fault.index);
  if (fault.problem === 'overlap')
    throw source.error({ code: 'overlap', ship, other: idOf(fault.other) }, path);
  throw source.error({ code: fault.problem, ship }, fault.problem === 'same-id' ? [...path, 'id'] : path);
}

/** The id that a file refers to; in another letter case too, if only one ship answers to it. */
export function referredId(source: Source, ships: readonly Ship[], found: string, path: Path): string {
  const choices = ships.map(({ id }) => id);
  if (choices.includes(found)) return found;
  const [only, another] = choices.filter((id) => id.toLowerCase() === found.toLowerCase());
  if (only !== undefined && another === undefined) return only;
  throw source.error({ code: 'unknown-ship', found, choices }, path);
}
