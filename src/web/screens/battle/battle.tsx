import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameWords } from '../../../text/screens/game.js';
import { KeptGame } from '../../game/frame.js';
import { useSay } from '../../settings.js';
import type { ScreenProps } from '../../shell/router.js';
import { Lobby, startScenario } from './lobby/lobby.js';
import { BattlePlay } from './play.js';

/** The address is replaced, or Back would only start another. */
function Solo(): JSX.Element {
  const say = useSay(gameWords);
  useEffect(() => startScenario('frigate-duel', [null, 'plain'], { replace: true }), []);
  return <p class="loading">{say('opening')}</p>;
}

export function BattleScreen({ rest }: ScreenProps): JSX.Element {
  const [first, id] = rest.split('/');
  if (first === 'game' && id) return <KeptGame id={id} mode="chart" Play={BattlePlay} />;
  return first === 'solo' ? <Solo /> : <Lobby />;
}
