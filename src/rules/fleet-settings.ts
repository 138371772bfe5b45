// Upgrades, nations and rigs are data: each key but `cost` is short for an effect (see abilities/setting-effects.ts).
import { cost, count, damage, length, modifier, numbers, toggle } from './setting.js';

const R = 'reported';
const once = toggle(true, R);

export const FLEET_SETTINGS = {
  fleet: {
    crewCost: { points: cost(10, R), forEach: numbers('cost', 1, 10_000)(50, R) },
    slots: { T: count(0, R), S: count(1, R), M: count(2, R), L: count(3, R), XL: count(4, R) },
  },
  upgrades: {
    overGunned: { cost: cost(100, R), heavy: count(1, R), light: count(1, R) },
    moreCarronades: { cost: cost(50, R), carronade: count(1, R) },
    sturdy: { cost: cost(60, R), points: damage(20, R) },
    streamlinedHull: { cost: cost(30, R), firstLeg: length(1, R) },
    masterGunner: { cost: cost(30, R), rerollFirstShot: once },
    sharpshooters: { cost: cost(20, R), rerollMuskets: once },
    lucky: { cost: cost(30, R), luck: once },
    masterCarpenter: { cost: cost(20, R), repair: modifier(1, R) },
    masterCaulker: { cost: cost(20, R), repaired: damage(2, R) },
    grapplingHooks: { cost: cost(20, R), grapple: modifier(1, R) },
    boardingNets: { cost: cost(10, R), grappled: modifier(-1, R) },
    grenades: { cost: cost(30, R), fight: modifier(1, R) },
    trainedMarines: { cost: cost(30, R), fight: modifier(1, R) },
    swivelGuns: { cost: cost(30, R), firstFight: damage(4, R) },
    shipsSurgeon: { cost: cost(30, R), cancelHits: once },
    privateer: {
      cost: cost(10, R),
      grappleMerchant: modifier(2, R),
      fightDiceMerchant: count(2, R),
      fightMerchant: modifier(2, R),
    },
  },
  nationalRules: toggle(true, R),
  nations: {
    britain: { toHit: modifier(1, R), tack: modifier(1, R) },
    usa: { toHit: modifier(1, R) },
    // It offsets `toHit.aimHigh`: French ships aim high at -1.
    france: { aimHigh: modifier(1, R) },
    spain: { tack: modifier(-1, R) },
  },
  rigs: { 'fore-and-aft': { tack: modifier(2, R) } },
};
