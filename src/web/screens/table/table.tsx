import './setup.css';
import type { JSX } from 'preact';
import { tableSetupWords } from '../../../text/screens/table-setup.js';
import { KeptGame } from '../../game/frame.js';
import { GameList } from '../../game/game-list.js';
import { useSay } from '../../settings.js';
import { hrefOf, type ScreenProps } from '../../shell/router.js';
import { NewGame } from './new-game.js';
import { TablePlay } from './play.js';

export function Table({ rest }: ScreenProps): JSX.Element {
  const say = useSay(tableSetupWords);
  const [path = '', query] = rest.split('?');
  const [page, id] = path.split('/');
  if (page === 'game') return <KeptGame id={id ?? ''} mode="table" Play={TablePlay} />;
  if (page === 'new') return <NewGame key={query} fleet={new URLSearchParams(query).get('fleet')} />;
  return (
    <div class="page stack table-start">
      <h2>{say('heading')}</h2>
      <p>{say('pitch')}</p>
      <a class="button primary" href={hrefOf('table/new')}>
        {say('newGame')}
      </a>
      <GameList mode="table" />
    </div>
  );
}
