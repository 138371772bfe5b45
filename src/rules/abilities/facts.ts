// What the app cannot know, and so asks the players.
import type { EnemyCount } from './values.js';

export type FactQuestion = { readonly ship: string } & (
  | { readonly kind: 'within'; readonly other: string; readonly distance: number }
  | ({ readonly kind: 'fewEnemies' } & EnemyCount)
  | { readonly kind: 'asked'; readonly text: string }
);

/** An answer. `key` is `keyOf` its question. */
export interface Fact {
  readonly key: string;
  readonly holds: boolean;
}

/** What the players have said so far. */
export interface Said {
  /** At a real table there are no coordinates, so every distance is a question. */
  readonly measuring: boolean;
  readonly facts: readonly Fact[];
  /** Hears each question that the rules come to. */
  readonly hear?: (question: FactQuestion) => void;
}

export const NOTHING_SAID: Said = { measuring: false, facts: [] };

export function keyOf(question: FactQuestion): string {
  const { kind, ship } = question;
  if (question.kind === 'within') return JSON.stringify([kind, ship, question.other, question.distance]);
  if (question.kind === 'asked') return JSON.stringify([kind, ship, question.text]);
  return JSON.stringify([kind, ship, question.most, question.rate, question.within]);
}

/** The last answer; undefined if there has been none. */
export function answerTo({ facts }: Said, question: FactQuestion): boolean | undefined {
  const key = keyOf(question);
  return facts.find((fact) => fact.key === key)?.holds;
}

/** What no one has answered does not hold. One who only listens is told yes, and so hears what would follow. */
export function isSo(said: Said, question: FactQuestion): boolean {
  said.hear?.(question);
  return answerTo(said, question) ?? said.hear !== undefined;
}

export function withFacts(said: Said, facts: readonly Fact[]): Said {
  const latest = new Map([...said.facts, ...facts].map((fact) => [fact.key, fact]));
  return { ...said, facts: [...latest.values()] };
}
