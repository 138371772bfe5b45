import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openWords } from '../../text/screens/open.js';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { persistence } from '../storage/persistence.js';
import { useStore } from '../store.js';
import { IconButton } from '../ui/button.js';
import { toast } from '../ui/toast.js';
import type * as Lazy from './risk-sheet.js';
import { riskTold, useStorageRisk } from './risk.js';

const WARNING = 'M12 4l9 16H3zM12 10v5M12 17.5v.1';

/** For a player who may not see Home again within the week. In the header it covers nothing in a game. */
export function RiskWarning(): JSX.Element {
  const say = useSay(shellWords);
  const [risk, promise, told] = [useStorageRisk(), useStore(persistence), useStore(riskTold)];
  const notLoaded = useSay(openWords)('notLoaded');
  const [sheet, setSheet] = useState<typeof Lazy | null>(null);
  const open = (): void => void import('./risk-sheet.js').then(setSheet, () => toast(notLoaded));
  const close = (): void => {
    riskTold.set(true);
    setSheet(null);
  };
  return (
    <>
      {risk === 'week' && promise === 'refused' && !told && (
        <IconButton class="update" icon={WARNING} label={say('atRisk')} onClick={open} />
      )}
      {sheet && <sheet.RiskSheet onClose={close} />}
    </>
  );
}
