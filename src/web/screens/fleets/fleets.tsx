import './fleets.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { useFleets } from '../../fleets/store.js';
import { useSay } from '../../settings.js';
import type { ScreenProps } from '../../shell/router.js';
import { Cards } from './cards.js';
import { Editor } from './editor.js';
import { FleetList } from './fleet-list.js';

/** `#/fleets`, `#/fleets/ID`, `#/fleets/ID/cards` and `#/fleets/link/DATA`. */
export function Fleets({ rest }: ScreenProps): JSX.Element {
  const say = useSay(fleetsWords);
  const [id = '', more = ''] = rest.split('/');
  const saved = useFleets().find((each) => each.id === id);
  useLayoutEffect(() => {
    document.querySelector('main')?.scrollTo(0, 0);
  }, [id, more]);
  if (id === 'link') return <p class="loading">{say('reading')}</p>;
  if (!saved) return <FleetList missing={id !== ''} />;
  return more === 'cards' ? <Cards saved={saved} /> : <Editor key={id} saved={saved} />;
}
