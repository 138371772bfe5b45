import type { Scene } from './placing.js';
import type { Ship } from './ship.js';
import type { WindStrength } from './terms.js';

/** With the rule off, the wind is always moderate. */
export function windStrengthOf({
  rules,
  windStrength = 'moderate',
}: Pick<Scene, 'rules' | 'windStrength'>): WindStrength {
  return rules.windStrength.enabled ? windStrength : 'moderate';
}

/** What the wind adds to each of her legs, in UD. */
export function windOnLeg(scene: Scene, ship: Ship): number {
  const strength = windStrengthOf(scene);
  return strength === 'moderate' || ship.rowing ? 0 : scene.rules.windStrength[strength];
}
