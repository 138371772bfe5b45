import type { JSX } from 'preact';
import { sharingWords } from '../../text/screens/sharing.js';
import { useSay } from '../settings.js';

/** For a server that listens on loopback alone. */
export function OnlyHere(): JSX.Element {
  return (
    <p class="notice">
      {useSay(sharingWords)('onlyHere')}
      <br />
      <code>bordada serve --host</code>
      <br />
      <code>npm start -- --host</code>
    </p>
  );
}
