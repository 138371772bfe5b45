import type { ClassId } from '../../rules/classes.js';
import type { Fleet } from '../../rules/fleet.js';
import type { Meaning } from '../spreadsheet/columns.js';

/** What may be given in place of a fleet. */
export type OtherFile =
  'situation' | 'scenario' | 'ruleset' | 'record' | 'catalogue' | 'game-system' | 'workbook';

/** Why a file is no fleet. src/text/fleet/errors.ts words each. */
export type FleetProblem =
  | { readonly code: 'fleet'; readonly fault: 'unknown' | OtherFile }
  | { readonly code: 'fleet'; readonly fault: 'xml' | 'entities' | 'zip' | 'zip-empty' | 'zip-several' }
  | {
      readonly code: 'fleet';
      readonly fault: 'damaged-workbook' | 'no-table' | 'quote' | 'stray-cell' | 'no-class';
    }
  | { readonly code: 'fleet'; readonly fault: 'other-game' | 'same-column'; readonly found: string }
  | { readonly code: 'unknown-class'; readonly found: string; readonly likely: readonly ClassId[] };

/** What a reader had to decide, which the player should hear of. */
export type Remark =
  | { readonly code: 'class-figures'; readonly ship: string }
  | { readonly code: 'odd-figure'; readonly ship: string; readonly figure: string; readonly found: string }
  | { readonly code: 'missing-figure'; readonly ship: string; readonly figure: string }
  | { readonly code: 'total'; readonly stated: number; readonly summed: number }
  | { readonly code: 'title'; readonly title: string }
  | {
      readonly code: 'row-total' | 'unpaid';
      readonly ship: string;
      readonly stated: number;
      readonly summed: number;
    }
  | { readonly code: 'cost-column' | 'other-column' | 'carried-down'; readonly column: string }
  | { readonly code: 'column'; readonly column: string; readonly meaning: Meaning }
  | { readonly code: 'class-guess'; readonly found: string; readonly class: ClassId }
  | { readonly code: 'heading-row' | 'encoding'; readonly text: string }
  | { readonly code: 'extra-row'; readonly text: string; readonly cost: number }
  | { readonly code: 'fitting-row'; readonly text: string; readonly ship: string }
  | { readonly code: 'famous-name'; readonly ship: string }
  | { readonly code: 'price-list'; readonly sheet: string }
  | { readonly code: 'several-fleets'; readonly fleets: readonly Fleet[] };

export interface Reading {
  readonly fleet: Fleet;
  readonly remarks: readonly Remark[];
}
