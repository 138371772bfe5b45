// Replacing a link and deleting a game. They outlast the Links sheet, which a new link for this very seat opens anew.
import type { Seat } from '../../protocol/seats.js';
import { sharingWords } from '../../text/screens/sharing.js';
import type { Language } from '../../text/wording.js';
import { settings } from '../settings.js';
import { createStore } from '../store.js';
import { toast } from '../ui/toast.js';
import { deleteSharedGame, type ServerError } from './api.js';
import { forget, showingLinks } from './joined.js';
import { replaceLink } from './links.js';
import { describeServerError } from './server-error.js';

export interface LinkTask {
  readonly kind: 'replace' | 'delete';
  readonly game: string;
  readonly seat: Seat;
  /** Of the seat. */
  readonly name: string;
  readonly status: 'working' | 'done' | ServerError;
}

/** The latest, until the player moves on. */
export const linkTask = createStore<LinkTask | null>(null);

export function describeTask(language: Language, { kind, name, status }: LinkTask): string {
  const say = sharingWords(language);
  if (typeof status === 'string') return say(`${kind}.${status}`, { name });
  return status.error === 'unreachable' ? say(`${kind}.unanswered`) : describeServerError(language, status);
}

async function deleteGame(game: string, umpire: string): Promise<ServerError | null> {
  const answer = await deleteSharedGame(game, umpire);
  if (answer.error !== undefined) return answer;
  forget(game);
  return null;
}

export async function runLinkTask(task: Omit<LinkTask, 'status'>, umpire: string): Promise<void> {
  const { kind, game, seat } = task;
  linkTask.set({ ...task, status: 'working' });
  const failure = await (kind === 'replace' ? replaceLink(game, seat) : deleteGame(game, umpire));
  const ended: LinkTask = { ...task, status: failure ?? 'done' };
  linkTask.set(showingLinks.get() ? ended : null);
  if (!showingLinks.get()) toast(describeTask(settings.get().language, ended));
}

export function closeLinks(): void {
  showingLinks.set(false);
  if (linkTask.get()?.status !== 'working') linkTask.set(null);
}
