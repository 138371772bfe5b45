import { play } from '../../battle/record.js';
import { readRecord } from '../../files/record/record.js';
import { follow, INITIAL_STATE, migrateChange, type SharedGame } from '../../protocol/changes.js';
import { judgeRedo, judgeUndo } from '../../protocol/judge.js';
import {
  PROTOCOL,
  type Dismissal,
  type Mark,
  type News,
  type RequestResult,
} from '../../protocol/messages.js';
import type { Presence, Request, ServerMessage, RequestBody } from '../../protocol/messages.js';
import { sideOfSeat, sidesOrderedBy, type Seat } from '../../protocol/seats.js';
import { sharedWords } from '../../text/screens/shared.js';
import type { Delivery, Session, SessionState } from '../game/session.js';
import { freshSeed } from '../rolling.js';
import { settings } from '../settings.js';
import { createStore, type Store } from '../store.js';
import { toast } from '../ui/toast.js';
import { amendJoined, forget, forgetToken, joinedGame, remember } from './joined.js';
import { isFinal, openSocket } from './socket.js';

export interface Seated {
  readonly seat: Seat;
  readonly shared: SharedGame;
  readonly session: Session;
}

export interface ConnectionState {
  /** Null until the server has let us in. */
  readonly seated: Seated | null;
  readonly line: 'connecting' | 'connected' | 'lost' | Dismissal;
  readonly presence: Presence;
}

/** This tab's stay in a shared game. */
export interface SharedConnection {
  readonly state: Store<ConnectionState>;
  consent(agreed: boolean): void;
  close(): void;
}

function sessionState(
  { game, commands }: SharedGame,
  seat: Seat,
  tableDice: SessionState['dice'] = 'real',
): SessionState {
  const { setup } = game.record;
  const dice = setup.mode === 'chart' ? 'server' : tableDice;
  return {
    game,
    commands,
    sides: sidesOrderedBy(setup, commands, seat),
    umpire: seat === 'umpire',
    dice,
    unsaved: null,
  };
}

function tell(key: Parameters<ReturnType<typeof sharedWords>>[0]): void {
  toast(sharedWords(settings.get().language)(key));
}

function sessionOf(
  id: string,
  seat: Seat,
  now: () => SharedGame,
  ask: (wish: RequestBody) => Promise<Delivery>,
): Session {
  const state = createStore(sessionState(now(), seat, joinedGame(id)?.dice));
  const wish = async (wanted: RequestBody): Promise<void> => {
    if ((await ask(wanted)) === 'stale') tell('denied.stale');
  };
  return {
    id,
    shared: true,
    state,
    give(order, typed) {
      const { game } = now();
      if (game.record.setup.mode === 'chart') return ask({ type: 'order', order });
      const played = typed === null ? play(game, order) : null;
      return ask({
        type: 'order',
        order,
        faces: typed ?? (played?.status === 'taken' ? played.entry.faces : []),
      });
    },
    undo: (count) => wish({ type: 'undo', count }),
    redo: () => wish({ type: 'redo' }),
    needsConsent(count) {
      const verdict = judgeUndo(now(), seat, count);
      return 'type' in verdict && verdict.type === 'proposed';
    },
    mayRedo: () => 'type' in judgeRedo(now(), seat),
    setDice(dice) {
      amendJoined(id, { dice });
      return Promise.resolve(state.set(sessionState(now(), seat, dice)));
    },
    setCommands: (commands) => wish({ type: 'commands', commands }),
    close: () => undefined,
  };
}

function answerOf(outcome: RequestResult): Delivery {
  if (outcome.status !== 'denied') return outcome.status === 'taken' ? 'taken' : outcome.refusal;
  if (outcome.denial === 'stale') return 'stale';
  tell(`denied.${outcome.denial}`);
  return 'failed';
}

export function connectToGame(game: string, token: string): SharedConnection {
  const state = createStore<ConnectionState>({ seated: null, line: 'connecting', presence: {} });
  /** They are sent again on each new connection, and the server counts each once. */
  const unanswered = new Map<string, { request: Request; resolve: (answer: Delivery) => void }>();
  let shared: SharedGame;
  let mark: Mark | undefined;

  function ask(wish: RequestBody): Promise<Delivery> {
    if (state.get().line !== 'connected') {
      tell('notSent');
      return Promise.resolve('failed');
    }
    const request = { ...wish, id: freshSeed(), revision: shared.revision };
    line.send(request);
    return new Promise((resolve) => unanswered.set(request.id, { request, resolve }));
  }

  function learn({ revision, stamp, changes }: News, seat: Seat): void {
    shared = follow(shared, changes.map(migrateChange));
    mark = { revision, stamp };
    const session = state.get().seated?.session ?? sessionOf(game, seat, () => shared, ask);
    const shown = session.state.get();
    if (shown.game !== shared.game || shown.commands !== shared.commands) {
      session.state.set(sessionState(shared, seat, shown.dice));
    }
    state.set({ ...state.get(), seated: { seat, shared, session }, line: 'connected' });
  }

  function hear(message: ServerMessage): void {
    const { seated } = state.get();
    if (message.type === 'welcome') {
      const { seat, record } = message;
      if (record !== undefined) shared = { ...INITIAL_STATE, game: readRecord(record) };
      learn(message, seat);
      const { setup } = shared.game.record;
      remember({
        game,
        mode: setup.mode,
        name: setup.name,
        seat,
        side: sideOfSeat(setup, seat),
        tokens: { [seat]: token },
        over: shared.game.battle.result !== null,
        shut: false,
      });
      for (const { request } of unanswered.values()) line.send(request);
    } else if (message.type === 'changes' && seated !== null) {
      const { proposal, game: before } = shared;
      learn(message, seated.seat);
      const over = shared.game.battle.result !== null;
      if (over !== (before.battle.result !== null)) amendJoined(game, { over });
      const last = message.changes.at(-1);
      if (proposal?.seat === seated.seat && last?.type === 'declined' && last.seat !== seated.seat)
        tell('declined');
    } else if (message.type === 'presence') state.set({ ...state.get(), presence: message.seats });
    else if (message.type === 'answer') {
      unanswered.get(message.id)?.resolve(answerOf(message));
      unanswered.delete(message.id);
    }
  }

  function giveUp(): void {
    for (const { resolve } of unanswered.values()) resolve('failed');
    unanswered.clear();
  }

  const line = openSocket({
    greeting: () => ({ type: 'join', protocol: PROTOCOL, game, token, after: mark }),
    hear(message) {
      try {
        hear(message);
      } catch (error) {
        // A game that this page cannot follow comes from a later release.
        line.close();
        lost('protocol');
        throw error;
      }
    },
    lost,
  });

  function lost(why: Dismissal | null): void {
    if (why === 'deleted') forget(game);
    if (why === 'no-seat' && state.get().line === 'connected') forgetToken(game, token);
    const known = joinedGame(game);
    if (why === 'no-seat' && known?.tokens[known.seat] === token) amendJoined(game, { shut: true });
    if (isFinal(why)) giveUp();
    state.set({ ...state.get(), line: why ?? 'lost', presence: {} });
  }

  return {
    state,
    consent: (agreed) =>
      void ask({ type: 'consent', agreed }).then((answer) => answer === 'stale' && tell('denied.stale')),
    close() {
      line.close();
      giveUp();
    },
  };
}
