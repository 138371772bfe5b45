import type { GameDice, GameRoll } from '../rules/skill.js';

/** What the players must tell before an order can be carried out. It is then given again, with the answer. */
export type Question =
  | { readonly kind: 'roll'; readonly roll: GameRoll }
  /** Whom a shell hit that fell `face` UD off; the answer goes in the order's `falls`. */
  | { readonly kind: 'fall'; readonly face: number; readonly direction: number };

export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.kind);
  }
}

/** Real dice: each roll becomes a question. Put the faces typed so far in front with `scriptedDice`. */
export const ASK_FOR_DICE: GameDice = {
  roll(roll) {
    throw new Unanswered({ kind: 'roll', roll });
  },
};
