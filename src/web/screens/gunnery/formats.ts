// Situations as links and as the browser keeps them. This is as heavy as the rest of the page, so it is fetched when first needed.
import { DiceError, scriptedDice } from '../../../dice/scripted.js';
import { FileError } from '../../../files/file-error.js';
import { situationFromLink, situationToLink } from '../../../files/link.js';
import { sceneOf, type Situation } from '../../../gunnery/ruling.js';
import { misplacement } from '../../../rules/placing.js';
import { isRulePath, RULE_PATHS } from '../../../rules/ruleset.js';
import { formatFace } from '../../../text/figures.js';
import type { UndoHistory } from '../../undo-history.js';
import { afterShot, fireShot, type FiredShot, type SituationStep } from './step.js';

export { writeSituation } from '../../../files/situation.js';

interface StoredStep {
  /** Of the situation before its shot, if there are `faces`. */
  readonly link: string;
  readonly faces?: string;
  /** The first release stored only whether all the rules were its own. */
  readonly ownRules: readonly string[] | boolean;
  readonly ownRows?: readonly string[] | undefined;
  readonly opened?: number;
}

export interface StoredHistory extends StoredStep {
  readonly past?: readonly StoredStep[];
}

export const STORED_UNDOS = 20;

/** A shot that needs no dice must still be told from one that has not been fired. */
const FIRED = 'd';

function facesText({ faces }: FiredShot): string {
  return FIRED + faces.map((face) => formatFace(face)).join('');
}

/** Rules on the shot again with the faces of `facesText`, or throws a FileError. */
export function shotFrom(situation: Situation, text: string): FiredShot {
  const dice = scriptedDice(Array.from(text.match(/\d/g) ?? [], Number));
  try {
    const fired = text.startsWith(FIRED) && fireShot(situation, dice);
    if (fired && dice.unused().length === 0) return fired;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
  }
  throw new FileError({ code: 'bad-link' });
}

/** What follows `gunnery/` in an address: the situation, and for a shot on show a slash and its dice. */
export function linkOf({ situation, fired }: SituationStep): string {
  return fired ? `${situationToLink(fired.before)}/${facesText(fired)}` : situationToLink(situation);
}

/** Every edit saves the earlier steps again, and must not pack them again. */
const links = new WeakMap<Situation, string | null>();

/** Null for overlapping bases, which could not be read back. */
function storedStep({ situation, fired, ownRules, ownRows, opened }: SituationStep): StoredStep | null {
  const shown = fired?.before ?? situation;
  if (!links.has(shown)) links.set(shown, misplacement(sceneOf(shown)) ? null : situationToLink(shown));
  const link = links.get(shown);
  return link ? { link, faces: fired && facesText(fired), ownRules, ownRows, opened } : null;
}

function stepFrom({ link, faces, ownRules, ownRows, opened = 0 }: StoredStep): SituationStep {
  const situation = situationFromLink(link);
  const paths = typeof ownRules === 'boolean' ? (ownRules ? RULE_PATHS : []) : ownRules.filter(isRulePath);
  const step = { situation, ownRules: paths, ownRows, opened };
  return faces === undefined ? step : afterShot(step, shotFrom(situation, faces));
}

export function storedHistory({ past, now }: UndoHistory<SituationStep>): StoredHistory | null {
  const steps = [...past.slice(-STORED_UNDOS), now].flatMap((step) => storedStep(step) ?? []);
  const last = steps.pop();
  return last ? { ...last, past: steps } : null;
}

/** Throws for what it cannot read. */
export function historyFrom(stored: StoredHistory): UndoHistory<SituationStep> {
  return { past: stored.past?.map(stepFrom) ?? [], now: stepFrom(stored), future: [] };
}
