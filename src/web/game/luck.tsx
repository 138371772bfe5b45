import type { JSX } from 'preact';
import { heldEvents } from '../../battle/decide.js';
import type { Interrupt } from '../../battle/events.js';
import type { Order } from '../../battle/orders.js';
import type { Battle } from '../../battle/state.js';
import { catalogueOf } from '../../rules/abilities/catalogue.js';
import { usesLeft } from '../../rules/abilities/effects.js';
import { shipById } from '../../rules/ship.js';
import { LUCKY_RULE, secondThrowName } from '../../text/battle/ability-events.js';
import { eventLines, type BattleNarrator } from '../../text/battle/log.js';
import { orderName, tellThrow } from '../../text/battle/prompts.js';
import { shipAbilityWords, usesLeftText } from '../../text/screens/ship-abilities.js';
import { RulesMark } from '../shot/preview.js';
import { Button } from '../ui/button.js';
import { ICONS } from '../ui/icon.js';
import { Lines, LogEntry } from './log.js';

interface LuckProps {
  narrator: BattleNarrator;
  battle: Battle;
  /** Without it the throw is only shown, as to the other side's player. */
  give?: (order: Order) => void;
  /** The screen has its own buttons to keep the throw and to roll it again. */
  standingOnly?: boolean;
}

/** The ability that offers the second throw, with what is left of it. */
function Source({
  narrator,
  battle,
  decision,
}: LuckProps & { decision: Interrupt & { kind: 'luck' } }): JSX.Element {
  const { rule = LUCKY_RULE } = decision;
  const allowance = catalogueOf(battle.rules).allowances.get(rule);
  const left = allowance && usesLeft(shipById(battle.ships, decision.ship), { allowance });
  return (
    <>
      {secondThrowName(narrator, rule)}
      <RulesMark narrator={narrator} rules={[rule]} />
      {left !== undefined && `: ${usesLeftText(narrator.language, left)}`}.
    </>
  );
}

/** What a ship threw and what led to it, to keep or to roll again. Nothing, unless that is awaited. */
export function Luck(props: LuckProps): JSX.Element | null {
  const { narrator, battle, give, standingOnly } = props;
  const decision = battle.pending.at(-1);
  if (decision?.kind !== 'luck') return null;
  const say = shipAbilityWords(narrator.language);
  const story = eventLines(narrator, heldEvents(battle)).filter(({ tone }) => tone !== 'quiet');
  const answers = (always: boolean): JSX.Element => (
    <div class="columns">
      {[true, false].map((again) => {
        const order = { type: 'luck', ship: decision.ship, again, ...(always && { always }) } as const;
        return (
          <Button
            key={again}
            kind={always ? 'quiet' : again ? 'plain' : 'primary'}
            icon={again && !always ? ICONS.die : undefined}
            onClick={() => give?.(order)}
          >
            {orderName(narrator, order)}
          </Button>
        );
      })}
    </div>
  );
  return (
    <div class="stack luck">
      <div class="log">
        <Lines narrator={narrator} lines={story} />
        <LogEntry telling={tellThrow(narrator, decision.thrown)} />
      </div>
      {give && (
        <>
          {!standingOnly && answers(false)}
          {answers(true)}
          <p class="muted">
            <Source {...props} decision={decision} /> {say('alwaysMeans')} {say('changeLater')}
          </p>
        </>
      )}
    </div>
  );
}
