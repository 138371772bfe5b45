import type { JSX } from 'preact';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { useSay } from '../../settings.js';
import { ShareLink } from '../../share/share-link.js';
import { linkTo } from '../../shell/router.js';
import { Sheet } from '../../ui/sheet.js';
import { linkOf } from './formats.js';
import type { SituationStep } from './step.js';

interface LinkSheetProps {
  title: string;
  step: SituationStep;
  onClose: () => void;
}

export function LinkSheet({ title, step, onClose }: LinkSheetProps): JSX.Element {
  const say = useSay(gunneryWords);
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        <p>{say(step.fired ? 'shotLinkAdvice' : 'linkAdvice')}</p>
        <ShareLink link={linkTo(`gunnery/${linkOf(step)}`)} qr />
      </div>
    </Sheet>
  );
}
