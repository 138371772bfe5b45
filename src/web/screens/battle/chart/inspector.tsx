import type { JSX } from 'preact';
import type { Ship } from '../../../../rules/ship.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { orderWords } from '../../../../text/battle/orders.js';
import { shellWords } from '../../../../text/screens/shell.js';
import { AbilitiesButton } from '../../../game/abilities-sheet.js';
import { openCorrection } from '../../../game/open-correction.js';
import { ShipCard } from '../../../game/ship-card.js';
import { Button } from '../../../ui/button.js';

interface InspectorProps {
  narrator: BattleNarrator;
  ship: Ship;
  mayCorrect: boolean;
  onClose: () => void;
}

/** The card of the ship that was tapped. */
export function Inspector({ narrator, ship, mayCorrect, onClose }: InspectorProps): JSX.Element {
  return (
    <section class="card stack inspector" aria-label={narrator.nameOf(ship.id)}>
      <ShipCard narrator={narrator} ship={ship} />
      <AbilitiesButton narrator={narrator} ship={ship} />
      <div class="columns">
        {mayCorrect && (
          <Button onClick={() => openCorrection(ship.id)}>{orderWords(narrator.language)('correct')}</Button>
        )}
        <Button onClick={onClose}>{shellWords(narrator.language)('close')}</Button>
      </div>
    </section>
  );
}
