import type { JSX } from 'preact';
import { sharedWords } from '../../../text/screens/shared.js';
import { shellWords } from '../../../text/screens/shell.js';
import { SLOW_MS } from '../../game/outbox.js';
import { useSettings } from '../../settings.js';
import type { SharedConnection } from '../../share/connection.js';
import { useStore } from '../../store.js';
import { IconButton } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import { useLasting } from '../../use-lasting.js';

/** A request that the server has yet to answer, and what came of a request to undo. */
export function RequestNotices({ connection }: { connection: SharedConnection }): JSX.Element | null {
  const { language } = useSettings();
  const say = sharedWords(language);
  const { asking, undoOutcome } = useStore(connection.state);
  const slow = useLasting(asking !== null, SLOW_MS);
  if (slow) {
    return (
      <p class="notice request-notice" role="status">
        {say(asking?.type === 'undo' ? 'asking.undo' : 'asking')}
      </p>
    );
  }
  return (
    undoOutcome && (
      <div class="notice request-notice">
        <p role="status">{say(`undo.${undoOutcome}`)}</p>
        <IconButton
          icon={ICONS.close}
          label={shellWords(language)('close')}
          onClick={connection.clearUndoOutcome}
        />
      </div>
    )
  );
}
