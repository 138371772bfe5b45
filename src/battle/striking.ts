import type { Factor } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { lose } from './losses.js';
import { takePrize } from './prizes.js';
import type { Umpire } from './umpire.js';

/** `by` is the ship that caused the test. */
export function testToStrike(umpire: Umpire, ship: string, given: readonly Factor[] = [], by?: Ship): void {
  if (!umpire.battle.rules.striking || umpire.passes(ship, 'strike', given, by)) return;
  lose(umpire, ship, 'struck');
  takePrize(umpire, ship);
}
