import type { JSX } from 'preact';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { Sheet } from '../ui/sheet.js';
import { RiskText, SaveEverything } from './parts.js';

export function RiskSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title={useSay(shellWords)('atRisk')} onClose={onClose}>
      <div class="stack">
        <RiskText risk="week" />
        <SaveEverything />
      </div>
    </Sheet>
  );
}
