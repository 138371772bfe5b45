import { finishActivation } from './activation.js';
import { breakFree, fight, grapple } from './boarding.js';
import { back } from './backing.js';
import { sailOff } from './leaving.js';
import { changeOars } from './oars.js';
import { retake } from './prizes.js';
import { turn } from './turning.js';
import { withdraw } from './land-and-edge.js';
import { load } from './loading.js';
import { whyNotSetSails } from './move.js';
import { whyNotEnd, whyNotGrappleNow, whyNotRepairNow } from './options.js';
import type { Order } from './orders.js';
import { insist, refuse } from './refusal.js';
import { repair } from './repair.js';
import { finishReply } from './replies.js';
import { sail } from './sailing.js';
import { setSails } from './setting-sails.js';
import { fire } from './shooting.js';
import type { Move } from './state.js';
import { fallOff } from './tacking.js';
import type { Umpire } from './umpire.js';

export function orderReply(umpire: Umpire, ship: string, target: string, order: Order): void {
  if (order.type === 'fire') fire(umpire, order);
  else if (order.type === 'end') finishReply(umpire, ship, target);
  else refuse('not-awaited');
}

export function orderActiveShip(umpire: Umpire, move: Move, order: Order): void {
  const { battle } = umpire;
  const ship = umpire.ship(move.ship);
  switch (order.type) {
    case 'repair':
      insist(whyNotRepairNow(battle, ship, move, order.free));
      repair(umpire, ship, order.free);
      break;
    case 'load':
      load(umpire, ship, order);
      break;
    case 'sails':
      insist(whyNotSetSails(battle.rules, ship, move, order.sails));
      setSails(umpire, ship, order.sails);
      break;
    case 'oars':
      changeOars(umpire, ship, move, order.on);
      break;
    case 'sail':
      sail(umpire, ship, move, order.distance);
      break;
    case 'turn':
      turn(umpire, ship, move, order.degrees);
      break;
    case 'fallOff':
      fallOff(umpire, ship, move, order.to);
      break;
    case 'back':
      back(umpire, ship, move, order.distance);
      break;
    case 'withdraw':
      withdraw(umpire, ship, move);
      break;
    case 'sailOff':
      sailOff(umpire, ship, move);
      break;
    case 'fire':
      fire(umpire, order);
      break;
    case 'grapple':
      insist(whyNotGrappleNow(battle, ship, move));
      grapple(umpire, ship, umpire.named(order.at));
      finishActivation(umpire, ship.id);
      break;
    case 'retake':
      insist(whyNotGrappleNow(battle, ship, move));
      retake(umpire, ship, umpire.named(order.at));
      finishActivation(umpire, ship.id);
      break;
    case 'fight':
      fight(umpire, ship, order);
      finishActivation(umpire, ship.id);
      break;
    case 'breakFree':
      if (!breakFree(umpire, ship)) finishActivation(umpire, ship.id);
      break;
    case 'end':
      insist(whyNotEnd(battle, ship, move));
      finishActivation(umpire, ship.id);
      break;
    default:
      refuse(order.type === 'fightFire' || order.type === 'luck' ? 'not-awaited' : 'wrong-mode');
  }
}
