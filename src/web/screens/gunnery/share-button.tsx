import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { useSay } from '../../settings.js';
import { ShareLink } from '../../share/share-link.js';
import { linkTo } from '../../shell/router.js';
import { Button } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import type { SituationStep } from './step.js';

interface ShareButtonProps {
  label: string;
  step: SituationStep;
  disabled?: boolean;
}

export function ShareButton({ label, step, disabled }: ShareButtonProps): JSX.Element {
  const say = useSay(gunneryWords);
  const [path, setPath] = useState<string | null>(null);
  const share = async (): Promise<void> => {
    const { linkOf } = await import('./formats.js');
    setPath(`gunnery/${linkOf(step)}`);
  };
  return (
    <>
      <Button icon={ICONS.link} disabled={disabled} onClick={() => void share()}>
        {label}
      </Button>
      {path !== null && (
        <Sheet title={label} onClose={() => setPath(null)}>
          <div class="stack">
            <p>{say(step.fired ? 'shotLinkAdvice' : 'linkAdvice')}</p>
            <ShareLink link={linkTo(path)} />
          </div>
        </Sheet>
      )}
    </>
  );
}
