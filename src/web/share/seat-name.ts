import type { Seat } from '../../protocol/seats.js';
import { sideName } from '../../text/battle/narrator.js';
import { joinedWords } from '../../text/screens/joined.js';
import type { Language } from '../../text/wording.js';

export function seatName(language: Language, seat: Seat, side: string | null): string {
  return side === null
    ? joinedWords(language)(seat === 'umpire' ? 'umpire' : 'watcher')
    : sideName(language, side);
}
