import './actions.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../../../battle/orders.js';
import type { Ship } from '../../../rules/ship.js';
import { orderName } from '../../../text/battle/orders.js';
import { tableWords } from '../../../text/screens/table.js';
import { CorrectionSheet } from '../../game/correction.js';
import { ShipCard } from '../../game/ship-card.js';
import { Button } from '../../ui/button.js';
import { Sheet } from '../../ui/sheet.js';
import { boardingActions, crewActions, sailingActions, type ShipAction } from './actions.js';
import type { TableView } from './table-view.js';

interface DeedListProps {
  deeds: readonly ShipAction[];
  onOrder: (order: Order) => void;
  onChoice?: (choice: { title: string; deeds: readonly ShipAction[] }) => void;
}

export function ActionList({ deeds, onOrder, onChoice }: DeedListProps): JSX.Element {
  return (
    <div class="deeds">
      {deeds.map(({ label, hint, barred, next }) => (
        <Button
          key={label}
          disabled={barred}
          onClick={() =>
            typeof next === 'function' ? onChoice?.({ title: label, deeds: next() }) : onOrder(next)
          }
        >
          <b>{label}</b> <small>{hint}</small>
        </Button>
      ))}
    </div>
  );
}

const GROUPS = [
  ['sailing', sailingActions],
  ['boarding', boardingActions],
  ['crew', crewActions],
] as const;

/** A ship's whole card, and all that she can do besides firing. */
export function ActionsSheet(props: { view: TableView; ship: Ship; onClose: () => void }): JSX.Element {
  const { view, ship, onClose } = props;
  const { narrator, battle, give } = view;
  const say = tableWords(narrator.language);
  const [choice, setChoice] = useState<{ title: string; deeds: readonly ShipAction[] } | null>(null);
  const [correcting, setCorrecting] = useState(false);
  const order = (given: Order): void => {
    onClose();
    void give(given);
  };
  if (correcting)
    return <CorrectionSheet narrator={narrator} battle={battle} ship={ship} give={give} onClose={onClose} />;
  if (choice !== null) {
    return (
      <Sheet
        key="choice"
        title={choice.title}
        onClose={onClose}
        actions={<Button onClick={() => setChoice(null)}>{say('back')}</Button>}
      >
        <ActionList deeds={choice.deeds} onOrder={order} />
      </Sheet>
    );
  }
  return (
    <Sheet
      title={narrator.nameOf(ship.id)}
      onClose={onClose}
      actions={
        view.umpire && (
          <Button onClick={() => setCorrecting(true)}>
            {orderName(narrator, { type: 'correct', ship: ship.id, changes: {} })}
          </Button>
        )
      }
    >
      <div class="stack deeds-sheet">
        <div class="card">
          <ShipCard narrator={narrator} ship={ship} />
        </div>
        {GROUPS.map(([group, deedsOf]) => (
          <section key={group} aria-label={say(`group.${group}`)}>
            <ActionList deeds={deedsOf(view, ship)} onOrder={order} onChoice={setChoice} />
          </section>
        ))}
      </div>
    </Sheet>
  );
}
