import { count, damage, length, modifier, numbers, toggle } from './setting.js';

const twoDice = numbers('face', 0, 13);
const face = numbers('face', 0, 10);
const die = numbers('face', 2, 10);
const legs = numbers('count', 1, 6);
const angle = numbers('degrees', 0, 180);

export const BATTLE_SETTINGS = {
  wind: { backsUpTo: twoDice(3, 'assumed'), veersFrom: twoDice(11, 'assumed') },
  sailing: {
    legs: { light: legs(1, 'reported'), battle: legs(2, 'reported'), full: legs(3, 'reported') },
    sailChange: numbers('count', 1, 3)(1, 'reported'),
    anchoredTurn: toggle(false, 'assumed'),
    backUp: length(1, 'assumed'),
    tackAngle: numbers('degrees', 0, 90)(45, 'assumed'),
    agroundDie: die(6, 'assumed'),
  },
  turnAngles: { yellow: angle(30, 'reported'), red: angle(45, 'assumed') },
  collision: {
    T: damage(4, 'assumed'),
    S: damage(8, 'reported'),
    M: damage(10, 'assumed'),
    L: damage(12, 'assumed'),
    XL: damage(14, 'assumed'),
  },
  striking: toggle(true, 'reported'),
  fire: { enabled: toggle(true, 'reported'), damageDie: die(6, 'assumed'), allHands: modifier(2, 'assumed') },
  repair: { enabled: toggle(true, 'reported'), die: die(6, 'assumed') },
  boarding: {
    enabled: toggle(true, 'club'),
    range: length(3, 'reported'),
    dice: {
      T: count(1, 'assumed'),
      S: count(2, 'assumed'),
      M: count(3, 'assumed'),
      L: count(4, 'assumed'),
      XL: count(5, 'assumed'),
    },
    toHit: face(5, 'assumed'),
    veteran: modifier(1, 'assumed'),
    inexperienced: modifier(-1, 'assumed'),
    stronger: modifier(2, 'club'),
    damage: damage(2, 'assumed'),
  },
  replies: { needChance: toggle(true, 'assumed') },
  victory: { safeEscape: toggle(true, 'assumed') },
};
