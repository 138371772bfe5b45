import { choice, damage, length, modifier, numbers, toggle } from './setting.js';
import type { ChoiceSetting, NumberSetting } from './setting.js';
import { CRITICALS, type Critical } from './terms.js';

const side = numbers('distance', 0.1, 20, false);
const arc = numbers('degrees', 0, 180, false);
const face = numbers('face', 0, 10);
const total = numbers('face', 0, 30);
const die = numbers('face', 2, 10);
// These bounds keep the exact odds of the largest position quick.
const hit = numbers('damage', 0, 10);
const multiplier = numbers('multiplier', 1, 5);

function base(long: number, wide: number): { length: NumberSetting; beam: NumberSetting } {
  return { length: side(long, 'assumed'), beam: side(wide, 'assumed') };
}

function row(effect: Critical, points: number): { effect: ChoiceSetting<Critical>; damage: NumberSetting } {
  return { effect: choice(CRITICALS, effect, 'assumed'), damage: damage(points, 'assumed') };
}

/** The whole opening of each field, in degrees, in the three models that the club's page shows. */
export const ARC_MODELS = {
  club: { bow: 30, broadside: 0, stern: 45 },
  basic: { bow: 30, broadside: 0, stern: 30 },
  advanced: { bow: 0, broadside: 0, stern: 0 },
} as const;

export const GUNNERY_SETTINGS = {
  bases: { T: base(1.5, 0.75), S: base(2.5, 0.75), M: base(3, 1), L: base(3.5, 1), XL: base(4, 1.25) },
  skill: {
    inexperienced: total(6, 'assumed'),
    regular: total(5, 'assumed'),
    veteran: total(4, 'assumed'),
    dice: numbers('count', 1, 3)(1, 'reported'),
    die: die(6, 'reported'),
  },
  weapons: {
    // The club gives the values 1, 2 and 3, but not which gun has which.
    light: { damage: hit(1, 'assumed'), range: length(14, 'assumed') },
    heavy: { damage: hit(2, 'assumed'), range: length(20, 'assumed') },
    carronade: { damage: hit(3, 'assumed'), range: length(8, 'assumed') },
    mortar: { damageDie: die(6, 'club'), range: length(22, 'assumed'), leastRange: length(0, 'assumed') },
    rocket: { damageDie: die(6, 'club'), range: length(22, 'assumed'), leastRange: length(0, 'assumed') },
  },
  arcs: {
    bow: arc(ARC_MODELS.club.bow, 'club'),
    broadside: arc(ARC_MODELS.club.broadside, 'club'),
    stern: arc(ARC_MODELS.club.stern, 'club'),
  },
  bands: { pointBlank: length(3, 'club'), effective: length(10, 'club') },
  sight: toggle(true, 'assumed'),
  toHit: {
    base: face(5, 'club'),
    aimHigh: modifier(-2, 'club'),
    lobbed: modifier(-1, 'club'),
    pointBlank: modifier(2, 'assumed'),
    longRange: modifier(-1, 'assumed'),
    veteran: modifier(1, 'assumed'),
    inexperienced: modifier(-1, 'assumed'),
    opportunity: modifier(-2, 'assumed'),
    firerFullSails: modifier(-2, 'reported'),
    firerAnchored: modifier(1, 'assumed'),
    underOars: modifier(-2, 'reported'),
    strongWind: modifier(-1, 'assumed'),
    targetFullSails: modifier(-1, 'assumed'),
    targetAnchored: modifier(1, 'assumed'),
    size: {
      T: modifier(-2, 'assumed'),
      S: modifier(-1, 'assumed'),
      M: modifier(0, 'assumed'),
      L: modifier(1, 'assumed'),
      XL: modifier(1, 'assumed'),
    },
    thirdPosition: modifier(-1, 'assumed'),
    fourthPosition: modifier(-2, 'assumed'),
    partlyVisible: modifier(-1, 'assumed'),
  },
  criticalOn: face(1, 'club'),
  scatter: choice(['firer', 'target'], 'firer', 'club'),
  multipliers: {
    pointBlank: multiplier(2, 'club'),
    bowRake: multiplier(2, 'assumed'),
    sternRake: multiplier(3, 'reported'),
  },
  stacking: choice(['highest', 'product'], 'highest', 'reported'),
  criticals: {
    low: {
      1: row('holed', 2),
      2: row('holed', 2),
      3: row('crew', 1),
      4: row('rudder', 1),
      5: row('fire', 1),
      6: row('shattered', 4),
    },
    high: {
      1: row('rigging', 1),
      2: row('rigging', 1),
      3: row('sails', 1),
      4: row('sails', 1),
      5: row('crew', 1),
      6: row('mast', 3),
    },
  },
  muskets: { enabled: toggle(true, 'club'), range: length(3, 'club'), damage: damage(3, 'club') },
  opportunityFire: toggle(true, 'club'),
  ammunition: { enabled: toggle(false, 'reported') },
  initialBroadside: toggle(false, 'reported'),
};
