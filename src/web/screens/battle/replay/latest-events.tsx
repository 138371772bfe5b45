// What has happened since the player last gave an order.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../../../../battle/record.js';
import { eventLines, type BattleNarrator } from '../../../../text/battle/log.js';
import { orderName } from '../../../../text/battle/orders.js';
import { reasonText } from '../../../../text/battle/captain-reasons.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { reasons } from '../../../captains/use-captains.js';
import { Lines } from '../../../game/log.js';
import { Sheet } from '../../../ui/sheet.js';

const HEADLINES = 2;

interface LatestEventsProps {
  narrator: BattleNarrator;
  entries: readonly Entry[];
}

/** The last headlines, over the chart; a tap opens them all, with their dice and reasons. */
export function LatestEvents({ narrator, entries }: LatestEventsProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const lines = eventLines(
    narrator,
    entries.flatMap(({ events }) => events),
  ).filter(
    ({ tone, kind }) => tone !== 'quiet' && tone !== 'ship' && !['ordered', 'asked', 'ended'].includes(kind),
  );
  // A new turn must not push out what the last shot did.
  const ofShips = lines.filter(({ tone }) => tone !== 'turn');
  const headlines = (ofShips.length < HEADLINES ? lines : ofShips).slice(-HEADLINES);
  return (
    <div class="latest-events" role="status">
      {lines.length > 0 && (
        <button type="button" onClick={() => setOpen(true)}>
          {headlines.map(({ headline, tone }, index) => (
            <span key={index} class={tone}>
              {headline}
            </span>
          ))}
        </button>
      )}
      {open && (
        <Sheet title={battleWords(narrator.language)('latestEvents')} onClose={() => setOpen(false)}>
          <div class="log">
            <Lines narrator={narrator} lines={lines} open={lines.length <= HEADLINES} />
          </div>
        </Sheet>
      )}
    </div>
  );
}

/** The computer's orders, the latest first, each with its reason. Folded, it leaves room for the player's own. */
export function CaptainsOrders(props: LatestEventsProps & { open: boolean }): JSX.Element | null {
  const { narrator, entries, open } = props;
  const { language, nameOf } = narrator;
  const told = entries.flatMap(({ order }) => {
    const why = reasons.get(order);
    return why && 'ship' in order && why.code !== 'done' ? [{ order, why }] : [];
  });
  if (told.length === 0) return null;
  return (
    <details class="log-entry captains-orders" open={open}>
      <summary>{battleWords(language)('captainsOrders')}</summary>
      <ul>
        {told.reverse().map(({ order, why }, index) => (
          <li key={told.length - index}>
            <b>{nameOf(order.ship)}</b> · {orderName(narrator, order)}{' '}
            <span class="muted">{reasonText(narrator, why)}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
