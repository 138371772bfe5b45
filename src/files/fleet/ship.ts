// A fleet's ship as data. Every reader hands its ships to this schema, so all keep the same limits.
import * as z from 'zod/mini';
import { shipClass } from '../../rules/classes.js';
import { sumOfCosts } from '../../rules/fleet-cost.js';
import type { FleetShipSpec } from '../../rules/fleet-ship.js';
import { anyFaceGuns, type FleetShip } from '../../rules/fleet.js';
import { formatGuns } from '../../rules/guns.js';
import { LIMITS } from '../../rules/limits.js';
import { MOUNTS } from '../../rules/terms.js';
import { after, before, fields, number, text, written, type Refuse, type Schema } from '../schema.js';
import { CARD_FIELDS, described, fortGuns, gunsSchema } from '../ship.js';
import { given } from '../write.js';
import { classNamed, nationNamed, oneLine } from './names.js';
import { likelyClasses } from './spoken-classes.js';

/** A blank text counts as not given. */
function label(
  make: (line: string) => string = (line) => line,
): z.ZodMiniOptional<Schema<string | undefined>> {
  const line = after(text(), (found) => make(oneLine(found)));
  return z.optional(before((value) => (written(value) === '' ? undefined : value), z.optional(line)));
}

export const nameSchema = label();
export const nationSchema = label(nationNamed);
export const notesSchema = z.optional(after(CARD_FIELDS.notes, (notes) => notes?.map(oneLine)));

export function costSchema(least: number = -LIMITS.points): Schema<number> {
  return before(
    (value, refuse) => {
      if (typeof value !== 'string') return value;
      const found = value.trim().replace(/^([\d.,+-]+) ?(?:pts?\.?|points|pontos)$/i, '$1');
      // No cost has three decimals, so this may well be a thousand as Portugal writes it.
      if (/^-?[1-9]\d{0,2}\.\d{3}$/.test(found)) return refuse({ code: 'ambiguous-number', found });
      return found.replace(/^(\d{1,3}) (\d{3})\b/, '$1$2');
    },
    after(number(least, LIMITS.points), (cost) => sumOfCosts([cost])),
  );
}

const mount = z.optional(gunsSchema);

function listedClass(value: unknown, refuse: Refuse): unknown {
  const found = written(value);
  if (!found) return value;
  return classNamed(found) ?? refuse({ code: 'unknown-class', found, likely: likelyClasses(found) });
}

const shipFields = fields(
  {
    ...CARD_FIELDS,
    name: nameSchema,
    class: z.optional(before(listedClass, CARD_FIELDS.class)),
    ownClass: nameSchema,
    type: nameSchema,
    granted: CARD_FIELDS.upgrades,
    bow: mount,
    broadside: mount,
    stern: mount,
    nation: nationSchema,
    hullCost: z.optional(costSchema(0)),
    cost: z.optional(costSchema()),
    notes: notesSchema,
  },
  { broadside: 'broadsides' },
);

/** Guns may be given under `guns`, as in a situation, or beside the other figures, as on a card. */
export const fleetShipSchema: Schema<FleetShipSpec> = before(
  fortGuns,
  after(shipFields, ({ bow, broadside, stern, guns, ...ship }, refuse) => {
    const beside = given({ bow, broadside, stern });
    const twice = MOUNTS.find((each) => beside[each] && guns?.[each] && !guns.oneFace);
    if (twice) return refuse({ code: 'repeated-key', key: twice }, [twice]);
    const armed = Object.values(beside).some((each) => formatGuns(each) !== '-');
    // A fort's card has a dash under Broadside.
    const mounts = guns?.oneFace && !armed ? guns : { ...guns, ...beside };
    // A famous ship has figures of her own.
    return ship.abilities?.length ? { ...ship, guns: mounts } : described({ ...ship, guns: mounts }, refuse);
  }),
);

function gunsData({ guns, class: id }: FleetShip): object {
  const any = anyFaceGuns(guns);
  const [bow, broadside, stern] = MOUNTS.map((each) => (any ? '-' : formatGuns(guns[each])));
  if (any) return { bow, broadside, stern, guns: { any: formatGuns(any) } };
  if (guns.oneFace) return { broadside, guns: { bow, broadside, stern, oneFace: true } };
  return { bow, broadside, stern, ...(id && shipClass(id).guns.oneFace ? { guns: { oneFace: false } } : {}) };
}

/** Every figure is written out, so that she reads the same whatever becomes of her class. */
export function fleetShipData(ship: FleetShip): Record<string, unknown> {
  const { name, class: id, type, kind, size, points, knots, turn, rig, crew, nation, upgrades } = ship;
  const figures = { kind, size, points, break: ship.break, knots, turn, ...gunsData(ship), rig };
  const { abilities, hullCost, cost, notes } = ship;
  const own = given({ ownClass: ship.ownClass ?? undefined });
  return {
    name,
    class: id,
    ...own,
    type,
    ...figures,
    crew,
    nation,
    upgrades,
    abilities,
    ...given({ granted: ship.granted }),
    hullCost,
    cost,
    notes,
  };
}
