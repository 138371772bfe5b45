// At a real table the players keep the order of play and do the measuring; the rules are the chart's own.
import { isBroken, type Ship } from '../rules/ship.js';
import { activate, finishActivation } from './activation.js';
import { breakFree, fight, grapple } from './boarding.js';
import { collide, mustTestToPass, slipsBy } from './collisions.js';
import { runAground } from './land-and-edge.js';
import { lose } from './losses.js';
import { whyNotCarry } from './move.js';
import type { Order, OrderOf } from './orders.js';
import { insist, refuse } from './refusal.js';
import { repair } from './repair.js';
import { setSails } from './setting-sails.js';
import { fire } from './shooting.js';
import { testToStrike } from './striking.js';
import { tack } from './tacking.js';
import { nextTurn } from './turn.js';
import type { Umpire } from './umpire.js';

function finishAny(umpire: Umpire): void {
  const { move } = umpire.battle;
  if (move !== null) finishActivation(umpire, move.ship);
}

function mustBeUnderWay({ battle }: Umpire, ship: Ship): void {
  insist(whyNotCarry(battle.rules, ship, 'light'));
}

function test(umpire: Umpire, ship: Ship, purpose: OrderOf<'test'>['purpose']): void {
  const { rules } = umpire.battle;
  if (purpose === 'strike') {
    if (!rules.striking) refuse('rule-off');
    if (!isBroken(ship)) refuse('not-broken');
    testToStrike(umpire, ship.id);
  } else if (purpose === 'tack') {
    mustBeUnderWay(umpire, ship);
    tack(umpire, ship);
  } else umpire.passes(ship.id, purpose);
}

function runInto(umpire: Umpire, ship: Ship, other: Ship): void {
  mustBeUnderWay(umpire, ship);
  if (other === ship) refuse('bad-value');
  if (!slipsBy(umpire, ship.id, other.id, mustTestToPass(ship, other))) collide(umpire, ship, other);
}

export function orderAtTable(umpire: Umpire, order: Order): void {
  if (order.type === 'newTurn') {
    finishAny(umpire);
    nextTurn(umpire);
    return;
  }
  const ship = 'ship' in order ? umpire.named(order.ship) : refuse('not-awaited');
  if (ship.status !== 'fighting') refuse('not-fighting');
  switch (order.type) {
    case 'activate':
      finishAny(umpire);
      activate(umpire, ship.id);
      break;
    case 'end':
      if (umpire.battle.move?.ship !== ship.id) refuse('not-awaited');
      finishAny(umpire);
      break;
    case 'sails':
      insist(whyNotCarry(umpire.battle.rules, ship, order.sails));
      setSails(umpire, ship, order.sails);
      break;
    case 'fire':
      fire(umpire, order);
      break;
    case 'repair':
      if (umpire.battle.move?.ship === ship.id && umpire.battle.move.step === 'sails') refuse('too-late');
      repair(umpire, ship, order.free);
      break;
    case 'test':
      test(umpire, ship, order.purpose);
      break;
    case 'collide':
      runInto(umpire, ship, umpire.named(order.at));
      break;
    case 'aground':
      mustBeUnderWay(umpire, ship);
      runAground(umpire, ship.id);
      break;
    case 'grapple':
      grapple(umpire, ship, umpire.named(order.at));
      break;
    case 'fight':
      fight(umpire, ship, order);
      break;
    case 'breakFree':
      breakFree(umpire, ship);
      break;
    case 'withdraw':
      mustBeUnderWay(umpire, ship);
      lose(umpire, ship.id, 'withdrew');
      break;
    default:
      refuse(order.type === 'fightFire' || order.type === 'luck' ? 'not-awaited' : 'wrong-mode');
  }
}
