import type { JSX } from 'preact';
import { openWords } from '../../text/screens/open.js';
import { useSay } from '../settings.js';
import { Button } from '../ui/button.js';
import { ICONS } from '../ui/icon.js';

export function GoneNotice({ onSave }: { onSave: () => void }): JSX.Element {
  const say = useSay(openWords);
  return (
    <div class="notice bad stack" role="alert">
      <p>{say('gone')}</p>
      <Button icon={ICONS.save} onClick={onSave}>
        {say('saveAgain')}
      </Button>
    </div>
  );
}
