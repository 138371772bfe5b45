import type { JSX } from 'preact';
import { sidesOf } from '../../../battle/setup.js';
import { awaited } from '../../../battle/state.js';
import type { Ship } from '../../../rules/ship.js';
import { sideName } from '../../../text/battle/narrator.js';
import { tableWords } from '../../../text/screens/table.js';
import { ShipCard } from '../../game/ship-card.js';
import type { TableView } from './table-view.js';

interface RosterProps {
  view: TableView;
  compact: boolean;
  chosen: string | null;
  onPick: (ship: Ship) => void;
}

/** Every ship's card, a column a side. */
export function Roster({ view: { narrator, battle }, compact, chosen, onPick }: RosterProps): JSX.Element {
  const say = tableWords(narrator.language);
  const marked = new Set(battle.order);
  const card = (ship: Ship): JSX.Element => {
    const active = battle.move?.ship === ship.id;
    const done = !active && marked.has(ship.id) && ship.status === 'fighting';
    return (
      <li key={ship.id} class={`card ${ship.id === chosen ? 'chosen' : ''} ${done ? 'done' : ''}`}>
        <button
          type="button"
          aria-label={narrator.nameOf(ship.id)}
          aria-pressed={ship.id === chosen}
          disabled={awaited(battle).kind !== 'table'}
          onClick={() => onPick(ship)}
        />
        <ShipCard narrator={narrator} ship={ship} compact={compact} narrow={compact} />
        {active && <span class="roster-flag active">{say('active')}</span>}
        {done && (
          <span class="roster-flag" role="img" aria-label={say('activated')}>
            ✓
          </span>
        )}
      </li>
    );
  };
  return (
    <section class="table-roster" aria-label={say('ships')}>
      {sidesOf(battle.ships).map((side) => (
        <div key={side}>
          <h2 class={compact ? 'unseen' : 'ruled'}>{sideName(narrator.language, side)}</h2>
          <ul>{battle.ships.filter((ship) => ship.side === side).map(card)}</ul>
        </div>
      ))}
    </section>
  );
}
