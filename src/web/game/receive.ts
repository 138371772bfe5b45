import { readRecord } from '../../files/record/record.js';
import type { Received } from '../open/received.js';
import { navigate } from '../shell/router.js';
import { keepGame } from './local-session.js';
import { gamePath } from './names.js';

/** Keeps the record's game as a new one, and goes to it. */
export async function receive({ bytes }: Received): Promise<void> {
  const game = readRecord(bytes);
  navigate(gamePath(game.record.setup.mode, await keepGame(game)));
}
