import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../../../battle/state.js';
import type { Ship } from '../../../../rules/ship.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { orderWords } from '../../../../text/battle/orders.js';
import { shellWords } from '../../../../text/screens/shell.js';
import { CorrectionSheet } from '../../../game/correction.js';
import type { Orders } from '../../../game/orders.js';
import { ShipCard } from '../../../game/ship-card.js';
import { Button } from '../../../ui/button.js';

interface InspectorProps {
  narrator: BattleNarrator;
  battle: Battle;
  ship: Ship;
  /** Only the umpire has it. */
  correct?: Orders['give'];
  onClose: () => void;
}

/** The card of the ship that was tapped. */
export function Inspector({ correct, onClose, ...subject }: InspectorProps): JSX.Element {
  const { narrator, ship } = subject;
  const [correcting, setCorrecting] = useState(false);
  return (
    <section class="card stack inspector" aria-label={narrator.nameOf(ship.id)}>
      <ShipCard narrator={narrator} ship={ship} />
      <div class="columns">
        {correct && (
          <Button onClick={() => setCorrecting(true)}>{orderWords(narrator.language)('correct')}</Button>
        )}
        <Button onClick={onClose}>{shellWords(narrator.language)('close')}</Button>
      </div>
      {correct && correcting && (
        <CorrectionSheet {...subject} give={correct} onClose={() => setCorrecting(false)} />
      )}
    </section>
  );
}
