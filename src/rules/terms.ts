// The game's nouns, each a list that is also a type.

export const SIZES = ['T', 'S', 'M', 'L', 'XL'] as const;
export type Size = (typeof SIZES)[number];

export const CREWS = ['inexperienced', 'regular', 'veteran'] as const;
export type Crew = (typeof CREWS)[number];

/** From least canvas to most. */
export const SAILS = ['anchored', 'light', 'battle', 'full'] as const;
export type Sails = (typeof SAILS)[number];

/** From the weakest. */
export const WIND_STRENGTHS = ['light', 'moderate', 'strong'] as const;
export type WindStrength = (typeof WIND_STRENGTHS)[number];

export const POSITIONS = ['bow', 'port', 'starboard', 'stern'] as const;
export type Position = (typeof POSITIONS)[number];

/** Where guns are carried: both sides carry the broadside. */
export const MOUNTS = ['bow', 'broadside', 'stern'] as const;
export type Mount = (typeof MOUNTS)[number];

/** In the order in which they are rolled. */
export const WEAPONS = ['light', 'heavy', 'carronade', 'mortar', 'rocket'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type LobbedWeapon = 'mortar' | 'rocket';

export const AIMS = ['low', 'high'] as const;
export type Aim = (typeof AIMS)[number];

export const TIMINGS = ['planned', 'opportunity'] as const;
export type Timing = (typeof TIMINGS)[number];

export const BANDS = ['point-blank', 'effective', 'long'] as const;
export type Band = (typeof BANDS)[number];

export const RAKES = ['none', 'bow', 'stern'] as const;
export type Rake = (typeof RAKES)[number];

export const SIGHTS = ['clear', 'partial', 'hidden'] as const;
export type Sight = (typeof SIGHTS)[number];

export const CRITICALS = [
  'holed',
  'rigging',
  'crew',
  'sails',
  'rudder',
  'fire',
  'shattered',
  'mast',
] as const;
export type Critical = (typeof CRITICALS)[number];

export const KINDS = ['ship', 'merchant', 'fort'] as const;
export type Kind = (typeof KINDS)[number];

export const RIGS = ['square', 'fore-and-aft', 'none'] as const;
export type Rig = (typeof RIGS)[number];

/** A ship that is `away` has sailed off the table, and will come back. */
export const STATUSES = ['fighting', 'struck', 'sunk', 'withdrawn', 'away'] as const;
export type Status = (typeof STATUSES)[number];

/** From the greatest. */
export const RATES = ['1st', '2nd', '3rd', '4th', '5th', '6th', 'unrated'] as const;
export type Rate = (typeof RATES)[number];

export const TESTS = [
  'target',
  'muskets',
  'tack',
  'collision',
  'strike',
  'fire',
  'repair',
  'grapple',
  'breakFree',
  'swivelGuns',
  'surgeon',
  'plain',
  'save',
  'sails',
  'attack',
  'marker',
  'catchFire',
  'shoal',
  'retake',
] as const;
export type TestPurpose = (typeof TESTS)[number];

/** What the upgrades that are settings allow once a game. */
export const ONE_OFFS = ['rerollFirstShot', 'luck', 'firstFight'] as const;
export type OneOff = (typeof ONE_OFFS)[number];

/** The nations of the first release. A ruleset's `definitions.nations` has these and any others. */
export const NATIONS = ['britain', 'france', 'spain', 'usa', 'portugal'] as const;
export type Nation = string;

export const UPGRADES = [
  'overGunned',
  'moreCarronades',
  'sturdy',
  'streamlinedHull',
  'masterGunner',
  'sharpshooters',
  'lucky',
  'masterCarpenter',
  'masterCaulker',
  'grapplingHooks',
  'boardingNets',
  'grenades',
  'trainedMarines',
  'swivelGuns',
  'shipsSurgeon',
  'privateer',
] as const;
export type Upgrade = (typeof UPGRADES)[number];

export function isLobbed(weapon: Weapon): weapon is LobbedWeapon {
  return weapon === 'mortar' || weapon === 'rocket';
}

export function mountOf(position: Position): Mount {
  return position === 'port' || position === 'starboard' ? 'broadside' : position;
}
