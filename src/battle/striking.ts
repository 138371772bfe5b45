import { lose } from './losses.js';
import type { Umpire } from './umpire.js';

export function testToStrike(umpire: Umpire, ship: string): void {
  if (umpire.battle.rules.striking && !umpire.passes(ship, 'strike')) lose(umpire, ship, 'struck');
}
