import type { Movement } from '../../battle/movement.js';
import { FREELY } from '../../battle/turning.js';
import { formatDistance } from '../figures.js';
import { wording } from '../wording.js';
import type { BattleNarrator } from './narrator.js';

export const movementWords = wording({
  still: ['Does not advance', 'Não avança'],
  turns: ['{{legs}}, turn up to {{degrees}}°', '{{legs}}, vira até {{degrees}}°'],
  turnsFreely: ['{{legs}}, turn freely', '{{legs}}, vira livremente'],
  noTurn: ['{{legs}}, cannot turn', '{{legs}}, não pode virar'],
  stopped: ['A forced stop has ended her move', 'Uma paragem forçada terminou o movimento'],
});

function describeLegs({ language, unit }: BattleNarrator, legs: Movement['legs']): string {
  const lengths = legs.map((leg) => formatDistance(language, leg, unit));
  const [first] = lengths;
  if (first === undefined) return movementWords(language)('still');
  return lengths.every((length) => length === first) ? `${lengths.length} × ${first}` : lengths.join(' + ');
}

/** "2 × 4 UD, turn up to 45°". */
export function describeMovement(narrator: BattleNarrator, { legs, degrees }: Movement): string {
  const key = degrees === 0 ? 'noTurn' : degrees >= FREELY ? 'turnsFreely' : 'turns';
  return movementWords(narrator.language)(key, { legs: describeLegs(narrator, legs), degrees });
}
