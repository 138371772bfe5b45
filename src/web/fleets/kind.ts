import { shipClass, type Profile } from '../../rules/classes.js';
import type { Kind } from '../../rules/terms.js';

/** A fort has no way of sailing, so one that becomes a ship is given a brig's. */
export function withKind<P extends Profile>(ship: P, kind: Kind): P {
  const { knots, turn, rig } = shipClass('brig');
  const launched = ship.kind === 'fort' && kind !== 'fort' && ship.knots === 0;
  return { ...ship, kind, ...(launched && { knots, turn, rig }) };
}
