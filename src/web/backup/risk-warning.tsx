import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backupWords } from '../../text/screens/backup.js';
import { useSay } from '../settings.js';
import { persistence } from '../storage/persistence.js';
import { useStore } from '../store.js';
import { IconButton } from '../ui/button.js';
import { Sheet } from '../ui/sheet.js';
import { RiskText, SaveEverything } from './parts.js';
import { riskTold, useStorageRisk } from './risk.js';

const WARNING = 'M12 4l9 16H3zM12 10v5M12 17.5v.1';

/** For a player who may not see Home again within the week. In the masthead it covers nothing in a game. */
export function RiskWarning(): JSX.Element {
  const say = useSay(backupWords);
  const [risk, promise, told] = [useStorageRisk(), useStore(persistence), useStore(riskTold)];
  const [open, setOpen] = useState(false);
  const close = (): void => {
    riskTold.set(true);
    setOpen(false);
  };
  return (
    <>
      {risk === 'week' && promise === 'refused' && !told && (
        <IconButton class="update" icon={WARNING} label={say('atRisk')} onClick={() => setOpen(true)} />
      )}
      {open && (
        <Sheet title={say('atRisk')} onClose={close}>
          <div class="stack">
            <RiskText risk="week" />
            <SaveEverything />
          </div>
        </Sheet>
      )}
    </>
  );
}
