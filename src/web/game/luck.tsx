import type { JSX } from 'preact';
import { heldEvents } from '../../battle/decide.js';
import type { Battle } from '../../battle/state.js';
import { eventLines, type BattleNarrator } from '../../text/battle/log.js';
import { orderName, tellThrow } from '../../text/battle/prompts.js';
import { Button } from '../ui/button.js';
import { ICONS } from '../ui/icon.js';
import { Lines, LogEntry } from './log.js';
import type { Orders } from './orders.js';

interface LuckProps {
  narrator: BattleNarrator;
  battle: Battle;
  /** Without it the throw is only shown, as to the other side's player. */
  give?: Orders['give'];
}

/** What a lucky ship threw and what led to it, to keep or to roll again. Nothing, unless that is awaited. */
export function Luck({ narrator, battle, give }: LuckProps): JSX.Element | null {
  const decision = battle.pending.at(-1);
  if (decision?.kind !== 'luck') return null;
  const story = eventLines(narrator, heldEvents(battle)).filter(({ tone }) => tone !== 'quiet');
  return (
    <div class="stack">
      <div class="log">
        <Lines narrator={narrator} lines={story} />
        <LogEntry telling={tellThrow(narrator, decision.thrown)} />
      </div>
      {give && (
        <div class="columns">
          {[true, false].map((again) => {
            const order = { type: 'luck', ship: decision.ship, again } as const;
            return (
              <Button
                key={again}
                kind={again ? 'plain' : 'primary'}
                icon={again ? ICONS.die : undefined}
                onClick={() => void give(order)}
              >
                {orderName(narrator, order)}
              </Button>
            );
          })}
        </div>
      )}
    </div>
  );
}
