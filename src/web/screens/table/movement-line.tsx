import './movement-line.css';
import type { JSX } from 'preact';
import { movementOf } from '../../../battle/movement.js';
import type { Ship } from '../../../rules/ship.js';
import { describeMovement, movementWords } from '../../../text/battle/movement.js';
import { tableWords } from '../../../text/screens/table.js';
import { Button } from '../../ui/button.js';
import { whyNot, type TableView } from './table-view.js';

/** How the active ship moves, with her test to tack. Nothing for any other ship, or for a fort. */
export function MovementLine({ view, ship }: { view: TableView; ship: Ship }): JSX.Element | null {
  const { narrator, battle, give } = view;
  const { move } = battle;
  if (move?.ship !== ship.id || ship.kind === 'fort') return null;
  const movement = movementOf(battle, ship, move);
  const tack = { type: 'test', ship: ship.id, purpose: 'tack' } as const;
  return (
    <div class="movement-line">
      <p>
        {move.stop === null
          ? describeMovement(narrator, movement)
          : movementWords(narrator.language)('stopped')}
      </p>
      {movement.legs.length > 0 && whyNot(view, tack) === null && (
        <Button onClick={() => void give(tack)}>{tableWords(narrator.language)('tack')}</Button>
      )}
    </div>
  );
}
