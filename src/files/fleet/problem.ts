import type { Fleet } from '../../rules/fleet.js';

/** What may be given in place of a fleet. */
export type OtherFile =
  'situation' | 'scenario' | 'ruleset' | 'record' | 'catalogue' | 'game-system' | 'workbook';

/** Why a file is no fleet. src/text/fleet/errors.ts words each. */
export type FleetProblem =
  | { readonly code: 'fleet'; readonly fault: 'unknown' | OtherFile }
  | { readonly code: 'fleet'; readonly fault: 'xml' | 'entities' | 'zip' | 'zip-empty' | 'zip-several' }
  | { readonly code: 'fleet'; readonly fault: 'quote' | 'stray-cell' | 'no-class' }
  | { readonly code: 'fleet'; readonly fault: 'other-game' | 'same-column'; readonly found: string };

/** What a reader had to decide, which the player should hear of. */
export type Remark =
  | { readonly code: 'class-figures'; readonly ship: string }
  | { readonly code: 'odd-figure'; readonly ship: string; readonly figure: string; readonly found: string }
  | { readonly code: 'missing-figure'; readonly ship: string; readonly figure: string }
  | { readonly code: 'total'; readonly stated: number; readonly summed: number }
  | { readonly code: 'title'; readonly title: string }
  | { readonly code: 'cost-column' | 'other-column'; readonly column: string };

export interface Reading {
  readonly fleet: Fleet;
  readonly remarks: readonly Remark[];
}
