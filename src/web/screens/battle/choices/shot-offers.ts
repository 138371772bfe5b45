// The shots on offer, each with all the orders that it takes to fire it.
import { bearingsAlong, type Bearing } from '../../../../battle/shots-along-leg.js';
import { timingOf } from '../../../../battle/move.js';
import type { FireOrder, Order } from '../../../../battle/orders.js';
import { partWay } from '../../../../battle/sailing.js';
import { aimOrder } from '../../../../battle/shooting.js';
import { isLoaded, shotsOf, type ShotOption } from '../../../../battle/shots.js';
import type { Battle } from '../../../../battle/state.js';
import { inMusketRange } from '../../../../gunnery/aim.js';
import { meanDamage } from '../../../../gunnery/odds.js';
import { grappleOf, isFriend, shipById, type Ship } from '../../../../rules/ship.js';
import type { ShotChoices } from '../../../shot/choices.js';
import type { MoveDraft, Stage } from './draft.js';
import { sailedTo } from './forecast.js';

/** The battle as it will stand when she fires, and the orders that lead there. */
type Firing = Pick<Stage, 'battle' | 'ship' | 'orders'>;

export interface Offer extends Firing {
  /** The same while she turns or slides. */
  readonly key: string;
  /** `before` the turn that is lined up, `here` after it, or `along` the leg ahead. */
  readonly when: 'before' | 'here' | 'along';
  readonly order: FireOrder & { readonly at: string };
  readonly aimed: ReturnType<typeof aimOrder>;
  readonly mean: number;
  /** Whether the muskets could join the guns. */
  readonly musketsBear: boolean;
  readonly stretch: (Bearing & { readonly at: number }) | null;
}

function offerOf(
  firing: Firing,
  when: Offer['when'],
  shot: Pick<ShotOption, 'from' | 'at'>,
  draft: MoveDraft,
): Offer {
  const { battle, ship, orders } = firing;
  const { from, at } = shot;
  const musketsBear =
    from !== null &&
    isLoaded(ship, 'muskets') &&
    inMusketRange(battle.rules, ship, shipById(battle.ships, at));
  const { muskets, aim } = draft.shot;
  const order: Offer['order'] = {
    type: 'fire',
    ship: ship.id,
    at,
    ...(from !== null && { from, aim }),
    ...(musketsBear && muskets && { muskets }),
  };
  const aimed = aimOrder(battle, order);
  const mean = meanDamage(battle.rules, aimed.plan);
  const key = JSON.stringify([when, from, at]);
  return { battle, ship, orders, key, when, order, aimed, mean, musketsBear, stretch: null };
}

export function offersAt(stage: Stage, when: Offer['when'], draft: MoveDraft): Offer[] {
  const { battle, ship, move } = stage;
  return shotsOf(battle, ship, timingOf(battle.rules, ship, move)).map((shot) =>
    offerOf(stage, when, shot, draft),
  );
}

export function replyOffers(battle: Battle, ship: Ship, mover: Ship, draft: MoveDraft): Offer[] {
  return shotsOf(battle, ship, 'opportunity', mover).map((shot) =>
    offerOf({ battle, ship, orders: [] }, 'here', shot, draft),
  );
}

function offerAlong(stage: Stage, bearing: Bearing, at: number, draft: MoveDraft): Offer | null {
  const spot = partWay(stage.battle, stage.ship, stage.move, at)?.end;
  if (spot === undefined) return null;
  const there = sailedTo(stage, spot, false);
  const offer = offerOf(there, 'along', { from: bearing.position, at: bearing.target }, draft);
  return { ...offer, key: offer.key + bearing.from, stretch: { ...bearing, at } };
}

/** Places along a leg are in tenths of a UD, as `bearingsAlong` tried them. */
export const SLIDE_STEP = 0.1;

function nearestPlace({ from, to }: Bearing, wanted: number): number {
  return Math.max(from, Math.min(to, Number(wanted.toFixed(1))));
}

/** One for each stretch where an enemy bears: at its nearest place or its middle, or where the player has slid her. */
export function offersAlong(stage: Stage, draft: MoveDraft): Offer[] {
  return bearingsAlong(stage.battle, stage.ship, stage.move).flatMap((bearing) => {
    const nearest = offerAlong(stage, bearing, bearing.best, draft);
    if (nearest === null) return [];
    // A rake needs the whole target in the field, which is so about the middle of the stretch.
    const middle = nearestPlace(bearing, (bearing.from + bearing.to) / 2);
    const tried = nearest.aimed.choice === null && bearing.position !== null && middle !== bearing.best;
    const other = tried ? offerAlong(stage, bearing, middle, draft) : null;
    const offer = other && other.mean > nearest.mean ? other : nearest;
    if (offer.key !== draft.picked || draft.along === null) return offer;
    return offerAlong(stage, bearing, nearestPlace(bearing, draft.along), draft) ?? offer;
  });
}

/** The offer with all that the player has said of that one shot. */
export function withOwnChoices(offer: Offer, choices: ShotChoices): Offer {
  const { battle } = offer;
  const { modifier, extraDice, switches, strikeModifier, facts } = choices;
  const own = { modifier, extraDice, switches, strikeModifier, facts };
  if (Object.values(own).every((value) => value === undefined)) return offer;
  const order = { ...offer.order, ...own };
  const aimed = aimOrder(battle, order);
  return { ...offer, order, aimed, mean: meanDamage(battle.rules, aimed.plan) };
}

export function byMean(a: Offer, b: Offer): number {
  return b.mean - a.mean;
}

export function ordersOf({ orders, order }: Offer): Order[] {
  return [...orders, order];
}

/** By a shell that misses, or because a friend is grappled to the target and takes the same damage. */
export function endangersFriends({ battle: { ships }, ship, aimed: { plan } }: Offer): boolean {
  const exposed = [plan.target, ...(plan.salvo?.falls ?? []).flatMap((fall) => fall.ship ?? [])];
  return exposed.some((id) => grappleOf(ships, shipById(ships, id)).some(({ side }) => isFriend(ship, side)));
}
