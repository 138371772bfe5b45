import './fleets.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { useFleets } from '../../fleets/store.js';
import { useSay } from '../../settings.js';
import type { ScreenProps } from '../../shell/router.js';
import { useFileDrop } from '../../ui/files.js';
import { Refusal } from './import-report.js';
import { Cards } from './cards.js';
import { Editor } from './editor.js';
import { FleetList } from './fleet-list.js';
import { importFile, importLink } from './importing.js';

/** `#/fleets`, `#/fleets/ID`, `#/fleets/ID/cards` and `#/fleets/link/DATA`. */
export function Fleets({ rest }: ScreenProps): JSX.Element {
  const say = useSay(fleetsWords);
  const [id = '', more = ''] = rest.split('/');
  const saved = useFleets().find((each) => each.id === id);
  useFileDrop(importFile);
  useLayoutEffect(() => {
    document.querySelector('main')?.scrollTo(0, 0);
    if (id === 'link') importLink(more);
  }, [id, more]);
  let view = <FleetList missing={id !== ''} />;
  if (id === 'link') view = <p class="loading">{say('reading')}</p>;
  else if (saved) view = more === 'cards' ? <Cards saved={saved} /> : <Editor key={id} saved={saved} />;
  return (
    <>
      {view}
      <Refusal />
    </>
  );
}
