// What the rules of the sea add to a ship's actions. Each is listed only where it can apply.
import { whyNotCatchFire } from '../../../battle/fire-spread.js';
import { turnOfReturn } from '../../../battle/leaving.js';
import { hasOars, oarsCostShooting } from '../../../battle/oars.js';
import { retakeTest, whyNotRetake } from '../../../battle/prizes.js';
import { shoalTest, whyNoShoalTest } from '../../../battle/shoals.js';
import type { Ship } from '../../../rules/ship.js';
import { skillTest } from '../../../rules/skill.js';
import { seaWords } from '../../../text/screens/sea.js';
import { limitText } from '../../../text/shot/narrator.js';
import { actionOf, choice, type ShipAction } from './actions.js';
import { needOf, type TableView } from './table-view.js';

/** A ship that blew up or burnt out in this turn is still a danger. */
function nearFireActions(view: TableView, ship: Ship): ShipAction[] {
  const { battle, narrator } = view;
  const { rules, ships, order } = battle;
  const threat = ships.some(
    ({ id, burning, status }) => burning && (status === 'fighting' || order.includes(id)),
  );
  if (!threat || whyNotCatchFire(rules, ship) !== null) return [];
  const say = seaWords(narrator.language);
  const need = needOf(view, skillTest(battle, ship, 'catchFire'));
  const hint = say('nearFireNeeds', { need, range: limitText(narrator, rules.fire.spreadRange) });
  return [actionOf(view, { type: 'test', ship: ship.id, purpose: 'catchFire' }, hint, say('nearFire'))];
}

function prizeActions(view: TableView, ship: Ship): ShipAction[] {
  const { battle, narrator } = view;
  const say = seaWords(narrator.language);
  return choice(
    say('retake'),
    say('retakeWhen', { reach: limitText(narrator, battle.rules.boarding.range) }),
    battle.ships.filter((prize) => whyNotRetake(battle, ship, prize) === null),
    ({ id }) =>
      actionOf(view, { type: 'retake', ship: ship.id, at: id }, needOf(view, retakeTest(battle, ship))),
  );
}

function movingActions(view: TableView, ship: Ship): ShipAction[] {
  const { battle, narrator } = view;
  const { rules } = battle;
  const { id } = ship;
  const say = seaWords(narrator.language);
  const actions: ShipAction[] = [];
  if (ship.rowing || hasOars(rules, ship)) {
    const hint = say(oarsCostShooting(rules, ship) ? 'costsShooting' : 'keepsShooting');
    actions.push(actionOf(view, { type: 'oars', ship: id, on: !ship.rowing }, hint));
  }
  if (whyNoShoalTest(rules, ship) === null) {
    const hint = say('shoalNeeds', { need: needOf(view, shoalTest(battle, ship)) });
    actions.push(actionOf(view, { type: 'test', ship: id, purpose: 'shoal' }, hint, say('shoal')));
  }
  if (rules.leaving.enabled)
    actions.push(
      actionOf(view, { type: 'sailOff', ship: id }, say('backIn', { turn: turnOfReturn(battle) })),
    );
  return actions;
}

export function seaActions(view: TableView, ship: Ship): ShipAction[] {
  const moving = ship.kind === 'fort' ? [] : movingActions(view, ship);
  return [...nearFireActions(view, ship), ...prizeActions(view, ship), ...moving];
}
