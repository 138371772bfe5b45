import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sidesOf } from '../../../battle/setup.js';
import { awaited, awaitedSide } from '../../../battle/state.js';
import { isPlaying } from '../../../protocol/judge.js';
import { seatOfSide, sideOfSeat, type Seat } from '../../../protocol/seats.js';
import { findShip } from '../../../rules/ship.js';
import { sideName } from '../../../text/battle/narrator.js';
import { sharedWords } from '../../../text/screens/shared.js';
import { sharingWords } from '../../../text/screens/sharing.js';
import type { Language } from '../../../text/wording.js';
import { gameTitle } from '../../game/names.js';
import { SideMark } from '../../game/side-mark.js';
import { useSettings } from '../../settings.js';
import { seatName } from '../../share/seat-name.js';
import { showingLinks } from '../../share/joined.js';
import type { Seated, ConnectionState } from '../../share/connection.js';
import { IconButton } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';

/** What the game is waiting for, and whether it is this seat. */
function waitingFor(language: Language, { seat, shared }: Seated): { text: string; yours: boolean } {
  const say = sharedWords(language);
  const { game, commands, proposal } = shared;
  const { setup } = game.record;
  if (proposal !== null && proposal.seat !== seat && isPlaying(setup, commands, seat)) {
    return { text: say('your.consent'), yours: true };
  }
  const { kind } = awaited(game.battle);
  if (kind === 'begin' || kind === 'over') return { text: say(kind), yours: false };
  // At the Table anyone may give an order, but the move is the side's whose ship is marked as activating.
  const side = awaitedSide(game.battle) ?? findShip(setup.ships, game.battle.move?.ship ?? '')?.side;
  if (side === undefined) return { text: say('table'), yours: false };
  const what = kind === 'reply' || kind === 'table' ? kind : 'decision';
  const yours = side === sideOfSeat(setup, seat) && isPlaying(setup, commands, seat);
  return {
    text: yours ? say(`your.${what}`) : say(`their.${what}`, { side: sideName(language, side) }),
    yours,
  };
}

function useTitle(title: string, language: Language): void {
  useEffect(() => {
    let before = document.title;
    // After the shell, which sets the title too when the language changes.
    queueMicrotask(() => {
      before = document.title;
      document.title = title;
    });
    return () => void (document.title === title && (document.title = before));
  }, [title, language]);
}

/** The strip above a shared game: what is awaited, the state of the connection, and who is there. */
export function StatusStrip({ seated, status, presence }: ConnectionState & { seated: Seated }): JSX.Element {
  const { language } = useSettings();
  const say = sharedWords(language);
  const { game, commands } = seated.shared;
  const { setup } = game.record;
  const { text, yours } = waitingFor(language, seated);
  const connected = status === 'connected';
  useTitle([...(yours ? [`● ${text}`] : []), gameTitle(language, setup), 'Bordada'].join(' · '), language);

  const whereabouts = (seat: Seat, side: string | null): string => {
    if (commands.some((each) => each.side === side)) return say('computer');
    return say(seat === seated.seat ? 'you' : presence[seat] ? 'here' : 'away');
  };
  // Another's undo would otherwise change the game with no word.
  const { length: count } = game.record.undone;
  const news = count > 0 ? `${text} · ${say('undone', { count })}` : text;
  const watchers = presence.watcher ?? 0;
  return (
    <div class={`status-strip ${connected ? (yours ? 'yours' : '') : 'disconnected'}`}>
      <div>
        <p role="status">{connected ? news : say(`status.${status}`)}</p>
        {connected && (
          <ul aria-label={say('present')}>
            {sidesOf(setup.ships).map((side) => (
              <li key={side}>
                <SideMark ships={setup.ships} side={side} />
                <b>{sideName(language, side)}</b> {whereabouts(seatOfSide(setup, side), side)}
              </li>
            ))}
            {presence.umpire && (
              <li>
                <b>{seatName(language, 'umpire', null)}</b> {whereabouts('umpire', null)}
              </li>
            )}
            {watchers > 0 && (
              <li>{say(seated.seat === 'watcher' ? 'youWatch' : 'watching', { count: watchers })}</li>
            )}
          </ul>
        )}
      </div>
      <IconButton
        icon={ICONS.link}
        label={sharingWords(language)('links')}
        onClick={() => showingLinks.set(true)}
      />
    </div>
  );
}
