import './shared.css';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Mode } from '../../../battle/setup.js';
import { gameWords } from '../../../text/screens/game.js';
import { sharedWords } from '../../../text/screens/shared.js';
import { GameFrame } from '../../game/frame.js';
import { exportRecord } from '../../game/record-file.js';
import type { Session } from '../../game/session.js';
import { useSay, useSettings } from '../../settings.js';
import { JoinedList } from '../../share/joined-list.js';
import { joinedGames, showingLinks } from '../../share/joined.js';
import { isFinal } from '../../share/socket.js';
import { LinksSheet } from '../../share/links-sheet.js';
import {
  connectToGame,
  type Seated,
  type SharedConnection,
  type ConnectionState,
} from '../../share/shared-session.js';
import { describeServerError } from '../../share/server-error.js';
import { useServer } from '../../share/use-server.js';
import { hrefOf, type ScreenProps } from '../../shell/router.js';
import { useStore } from '../../store.js';
import { Button } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import { StatusStrip } from './status-strip.js';
import { ProposalNotice } from './proposal.js';

type Play = ComponentType<{ session: Session }>;

const PLAY: Readonly<Record<Mode, () => Promise<Play>>> = {
  chart: async () => (await import('../battle/play.js')).BattlePlay,
  table: async () => (await import('../table/play.js')).TablePlay,
};

function InPlay({ stay, seated }: { stay: SharedConnection; seated: Seated }): JSX.Element {
  const say = useSay(gameWords);
  const { line, presence } = useStore(stay.state);
  const links = useStore(showingLinks);
  const { session, shared } = seated;
  const { mode } = shared.game.record.setup;
  const [{ Play, failure }, setLoaded] = useState<{ Play?: Play; failure?: Error }>({});
  useEffect(() => {
    PLAY[mode]().then(
      (component) => setLoaded({ Play: component }),
      (error: Error) => setLoaded({ failure: error }),
    );
  }, [mode]);
  if (failure) throw failure;
  const banner = (
    <>
      <StatusStrip seated={seated} line={line} presence={presence} />
      {shared.proposal && (
        <ProposalNotice seated={seated} proposal={shared.proposal} onAnswer={stay.consent} />
      )}
    </>
  );
  return (
    <GameFrame session={session} banner={banner}>
      {Play ? <Play session={session} /> : <p class="loading">{say('opening')}</p>}
      {links && <LinksSheet seated={seated} onClose={() => showingLinks.set(false)} />}
    </GameFrame>
  );
}

/** Before the server has let us in. If it does not answer, the page may be on a host that has none. */
function Knocking({ line }: Pick<ConnectionState, 'line'>): JSX.Element {
  const { language } = useSettings();
  const server = useServer();
  const hopeless = server !== null && 'error' in server && ['no-server', 'origin'].includes(server.error);
  return (
    <p class={hopeless ? 'page' : 'loading'} role="status">
      {hopeless ? describeServerError(language, server) : sharedWords(language)(`line.${line}`)}
    </p>
  );
}

function SharedGame({ game, token }: { game: string; token: string }): JSX.Element {
  const { language } = useSettings();
  const say = sharedWords(language);
  const stay = useMemo(() => connectToGame(game, token), []);
  useLayoutEffect(() => stay.close, []);
  const { seated, line } = useStore(stay.state);
  if (!isFinal(line)) return seated ? <InPlay stay={stay} seated={seated} /> : <Knocking line={line} />;
  return (
    <div class="page stack">
      <p class="notice bad" role="alert">
        {say(`line.${line}`)}
      </p>
      <div class="row">
        {seated && (
          <Button icon={ICONS.save} onClick={() => exportRecord(seated.shared)}>
            {gameWords(language)('export')}
          </Button>
        )}
        <a href={hrefOf('shared')}>{say('yours')}</a>
      </div>
    </div>
  );
}

export function SharedScreen({ rest }: ScreenProps): JSX.Element {
  const say = useSay(sharedWords);
  const games = useStore(joinedGames);
  // A chat program may take the punctuation after a link for part of it.
  const [, game, token = ''] = /^([\w-]{1,64})\/?([\w-]{0,64})/.exec(rest) ?? [];
  if (game !== undefined) return <SharedGame key={`${game}/${token}`} game={game} token={token} />;
  return (
    <div class="page stack">
      <h2 class="ruled">{say('yours')}</h2>
      <JoinedList games={games} />
      <p class="muted">{say('how')}</p>
    </div>
  );
}
