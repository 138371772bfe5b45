import type { Factor } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { lose } from './losses.js';
import type { Umpire } from './umpire.js';

/** `by` is the ship that caused the test. */
export function testToStrike(umpire: Umpire, ship: string, given: readonly Factor[] = [], by?: Ship): void {
  if (umpire.battle.rules.striking && !umpire.passes(ship, 'strike', given, by)) lose(umpire, ship, 'struck');
}
