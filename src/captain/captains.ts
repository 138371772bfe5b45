import type { Seed } from '../dice/seeded.js';
import type { Captain } from './captain.js';
import { expertCaptain } from './expert.js';
import { CAPTAIN_NAMES, type CaptainName } from './names.js';
import { plainCaptain, sitterCaptain } from './plain.js';
import { randomCaptain } from './random.js';

export { CAPTAIN_NAMES, type CaptainName };

const CAPTAINS: Readonly<Record<CaptainName, (seed: Seed) => Captain>> = {
  random: randomCaptain,
  plain: plainCaptain,
  expert: () => expertCaptain(),
  sitter: sitterCaptain,
};

export function isCaptainName(name: string): name is CaptainName {
  return CAPTAIN_NAMES.some((each) => each === name);
}

/** Only `random` has any use for the seed. */
export function captainNamed(name: CaptainName, seed: Seed): Captain {
  return CAPTAINS[name](seed);
}
