// A game's own reference sheet. The game may live on a server, so it hands its rules over in a draft.
import type { Battle } from '../../battle/state.js';
import { heldRows, type HeldRow } from '../../rules/abilities/held-rows.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { address, navigate } from '../shell/router.js';
import { readDraft, writeDraft } from '../ui/draft.js';

export interface GameReference {
  readonly address: string;
  readonly ruleset: Ruleset;
  /** Once for each ship that holds it. */
  readonly held: readonly (HeldRow & { readonly ship: string })[];
}

const KEY = 'reference.game';
const PLACE = 'game';

export function openGameReference(ruleset: Ruleset, { ships }: Battle, nameOf: (id: string) => string): void {
  const held = ships.flatMap((ship) =>
    heldRows(ruleset.rules, ship).map((row) => ({ ...row, ship: nameOf(ship.id) })),
  );
  writeDraft(KEY, { address: address.get(), ruleset, held } satisfies GameReference);
  navigate(`rules/sheet/${PLACE}`);
}

/** Undefined at any other place, and in a tab that no game has handed its rules to. */
export function gameReferenceAt(place: string): GameReference | undefined {
  return place === PLACE ? (readDraft(KEY) as GameReference | undefined) : undefined;
}
