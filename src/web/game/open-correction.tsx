// The sheet that corrects a ship belongs to the screen, not to the panel that opened it, which others' orders may replace.
import type { JSX } from 'preact';
import { findShip } from '../../rules/ship.js';
import { keyOnScreen, useDraft, writeDraft } from '../ui/draft.js';
import { CorrectionSheet, type UmpireProps } from './correction.js';

const draftKey = (): string => keyOnScreen('correcting');

export function openCorrection(ship: string): void {
  writeDraft(draftKey(), ship);
}

/** Render it once on a screen whose player may correct ships. */
export function OpenCorrection(props: Omit<UmpireProps, 'onClose'>): JSX.Element | null {
  const [id, , close] = useDraft(draftKey(), '');
  const ship = findShip(props.battle.ships, id);
  return ship ? <CorrectionSheet key={id} {...props} ship={ship} onClose={close} /> : null;
}
