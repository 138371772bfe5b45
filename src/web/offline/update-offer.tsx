import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { offlineWords } from '../../text/screens/offline.js';
import { useSay } from '../settings.js';
import { useStore } from '../store.js';
import { IconButton } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { update } from './offline.js';

const RENEW = 'M20 12a8 8 0 1 1-2.6-5.9M20 4v5h-5';

/** A button in the header: it covers nothing and moves nothing in a game under way. */
export function UpdateOffer(): JSX.Element | null {
  const say = useSay(offlineWords);
  const apply = useStore(update);
  const [asking, ask] = useState(false);
  if (!apply) return null;
  return (
    <>
      <IconButton class="update" icon={RENEW} label={say('ready')} onClick={() => ask(true)} />
      {asking && (
        <Confirm
          title={say('ready')}
          yes={say('update')}
          no={say('later')}
          onYes={apply}
          onClose={() => ask(false)}
        >
          <p>{say('updateAdvice')}</p>
        </Confirm>
      )}
    </>
  );
}
