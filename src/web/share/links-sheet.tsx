import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { humanSides, seatOfSide, seatsOf, sideOfSeat, type Seat } from '../../protocol/seats.js';
import { sharingWords } from '../../text/screens/sharing.js';
import { PlayerChoice, type Player } from '../screens/battle/lobby/players.js';
import { useSettings } from '../settings.js';
import { hrefOf, linkTo, navigate } from '../shell/router.js';
import { useStore } from '../store.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { CopyLink } from '../ui/files.js';
import { QrCode } from '../ui/qr.js';
import { Sheet } from '../ui/sheet.js';
import { deleteSharedGame, replaceToken, type ServerError } from './api.js';
import { forget, joinedGame, joinedGames, remember, sharedPath } from './joined.js';
import { OnlyHere } from './only-here.js';
import { SeatChoice } from './seat-choice.js';
import { seatName } from './seat-name.js';
import type { Seated } from './shared-session.js';
import { describeServerError } from './server-error.js';
import { outsideAddress, useServer } from './use-server.js';

/** The link of each seat whose token this browser knows. With the umpire's, it can replace any. */
export function LinksSheet({ seated, onClose }: { seated: Seated; onClose: () => void }): JSX.Element {
  const { language } = useSettings();
  const say = sharingWords(language);
  const game = seated.session.id;
  const { setup } = seated.shared.game.record;
  useStore(joinedGames);
  const known = joinedGame(game);
  const umpire = known?.tokens.umpire;
  const seats = seatsOf(setup).filter((each) => umpire !== undefined || known?.tokens[each] !== undefined);
  const guests = [
    ...humanSides(setup, seated.shared.commands).map((side) => seatOfSide(setup, side)),
    'watcher' as const,
  ];
  const [seat, setSeat] = useState<Seat>(
    guests.find((each) => each !== seated.seat && seats.includes(each)) ?? seated.seat,
  );
  const [asking, setAsking] = useState<'replace' | 'delete' | null>(null);
  const [trouble, setTrouble] = useState<ServerError | null>(null);
  const server = useServer();
  const outside = outsideAddress(server);
  const side = sideOfSeat(setup, seat);
  const name = seatName(language, seat, side);
  const token = known?.tokens[seat];
  const path = sharedPath(game, token);
  const link = outside === null ? linkTo(path) : outside + hrefOf(path);

  async function replace(): Promise<void> {
    const answer = await replaceToken(game, seat, umpire ?? '');
    setTrouble('error' in answer ? answer : null);
    if ('error' in answer || known === undefined) return;
    remember({ ...known, tokens: { [seat]: answer.token } });
    if (seat === seated.seat) navigate(sharedPath(game, answer.token), { replace: true });
  }

  const { commands } = seated.shared;
  const mayHandOver = side !== null && setup.mode === 'chart' && [seat, 'umpire'].includes(seated.seat);
  function handOver(captain: Player): void {
    const others = commands.filter((each) => each.side !== side);
    void seated.session.setCommands(
      side === null || captain === null ? others : [...others, { side, captain }],
    );
  }

  async function remove(): Promise<void> {
    const answer = await deleteSharedGame(game, umpire ?? '');
    if (answer.error !== undefined) return setTrouble(answer);
    forget(game);
    onClose();
  }

  if (asking !== null) {
    return (
      <Confirm
        title={say(`${asking}.title`, { name })}
        yes={say(`${asking}.yes`)}
        no={say('keep')}
        onYes={() => void (asking === 'replace' ? replace() : remove())}
        onClose={() => setAsking(null)}
      >
        <p>{say(`${asking}.why`)}</p>
      </Confirm>
    );
  }
  return (
    <Sheet title={say('links')} onClose={onClose}>
      <div class="stack">
        {seats.length > 1 && (
          <SeatChoice label={say('linkFor')} setup={setup} seats={seats} value={seat} onChange={setSeat} />
        )}
        <p>
          {say(side === null ? (seat === 'umpire' ? 'for.umpire' : 'for.watcher') : 'for.side', { name })}
        </p>
        {token === undefined ? (
          <p class="notice">{say('unknownLink')}</p>
        ) : (
          <>
            {outside === null ? (
              server !== null && <OnlyHere />
            ) : (
              <QrCode text={link} label={say('code', { name })} />
            )}
            <CopyLink key={link} link={link} />
          </>
        )}
        {mayHandOver && (
          <PlayerChoice
            label={say('playedBy')}
            value={commands.find((each) => each.side === side)?.captain ?? null}
            onChange={handOver}
          />
        )}
        {trouble && (
          <p class="notice bad" role="alert">
            {describeServerError(language, trouble)}
          </p>
        )}
        <div class="seat-actions">
          {token !== undefined && seat !== seated.seat && (
            <a class="button plain" href={hrefOf(path)} onClick={onClose}>
              {say('takeSeat')}
            </a>
          )}
          {umpire !== undefined && (
            <>
              <Button onClick={() => setAsking('replace')}>{say('replace')}</Button>
              <Button kind="danger" onClick={() => setAsking('delete')}>
                {say('delete')}
              </Button>
            </>
          )}
        </div>
      </div>
    </Sheet>
  );
}
