import { sidesOf } from '../../battle/setup.js';
import { sideOfSeat } from '../../protocol/seats.js';
import { sharedWords } from '../../text/screens/shared.js';
import { tellOfOrder } from '../game/session-outbox.js';
import { settings } from '../settings.js';
import { toast } from '../ui/toast.js';
import { socketAddress } from './api.js';
import type { Device } from './connection.js';
import { amendJoined, forget, joinedGame, remember } from './joined.js';
import { openSocket } from './socket.js';
import { storedOutbox } from './stored-outbox.js';

/** This browser, as the connection to a game uses it. */
export function thisDevice(game: string, token: string): Device {
  return {
    openSocket: (events) => openSocket(socketAddress(), events),
    outbox: (seat) => storedOutbox(game, seat),
    notes: () => joinedGame(game) ?? {},
    note: (notes) => amendJoined(game, notes),
    joined(seat, { record: { setup }, battle }) {
      const { mode, name, ships } = setup;
      const sides = { side: sideOfSeat(setup, seat), sides: sidesOf(ships) };
      remember({
        game,
        mode,
        name,
        seat,
        ...sides,
        tokens: { [seat]: token },
        over: battle.result !== null,
        shut: false,
      });
    },
    deleted: () => forget(game),
    tell: (news) => toast(sharedWords(settings.get().language)(news)),
    tellOfOrder,
  };
}
