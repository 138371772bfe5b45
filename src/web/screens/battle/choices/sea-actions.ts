// What the rules of the sea add to her actions.
import { turnOfReturn, whyNotSailOff } from '../../../../battle/leaving.js';
import { oarsCostShooting, whyNotChangeOars } from '../../../../battle/oars.js';
import { retakesOf } from '../../../../battle/options.js';
import { retakeTest } from '../../../../battle/prizes.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { seaWords } from '../../../../text/screens/sea.js';
import type { Steering } from './choices.js';
import { actionOf, type Action } from './next-step.js';

export function seaActionsOf(narrator: BattleNarrator, { now, turned }: Steering): Action[] {
  const { battle, ship, move } = now;
  const { rules } = battle;
  const { id } = ship;
  const say = seaWords(narrator.language);
  const actions: Action[] = [];
  if (whyNotChangeOars(rules, ship, move) === null) {
    const note = say(oarsCostShooting(rules, ship) ? 'costsShooting' : 'keepsShooting');
    actions.push({ ...actionOf(narrator, { type: 'oars', ship: id, on: !ship.rowing }), note });
  }
  if (whyNotSailOff(rules, move) === null) {
    const note = say('backIn', { turn: turnOfReturn(battle) });
    actions.push({ ...actionOf(narrator, { type: 'sailOff', ship: id }), note });
  }
  for (const at of retakesOf(turned.battle, turned.ship, turned.move))
    actions.push(
      actionOf(narrator, { type: 'retake', ship: id, at }, retakeTest(battle, ship), turned.orders),
    );
  return actions;
}
