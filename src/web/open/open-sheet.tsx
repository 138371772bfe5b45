import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { openWords } from '../../text/screens/open.js';
import { useSay } from '../settings.js';
import { Button } from '../ui/button.js';
import { useDraft } from '../ui/draft.js';
import { OpenButton } from '../ui/files.js';
import { Sheet } from '../ui/sheet.js';
import { openFile, openLink } from './open.js';

/** An installed app has no address bar, and on an iPhone a tapped link opens in Safari instead. */
export function OpenSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const say = useSay(openWords);
  const id = useId();
  const [text, setText, discard] = useDraft('open.link', '');
  const [refused, setRefused] = useState<string | null>(null);
  const follow = (): void => {
    if (!openLink(text)) return setRefused(text);
    discard();
    onClose();
  };
  const pick = (file: File): void => {
    onClose();
    openFile(file);
  };
  const wrong = refused === text;
  return (
    <Sheet
      title={say('title')}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={text.trim() === ''} onClick={follow}>
          {say('openLink')}
        </Button>
      }
    >
      <div class="stack">
        <p>{say('advice')}</p>
        <OpenButton label={say('pick')} onFile={pick} />
        <div class="field">
          <label for={id}>{say('paste')}</label>
          <input
            id={id}
            type="text"
            inputMode="url"
            autocomplete="off"
            autocapitalize="off"
            value={text}
            aria-invalid={wrong}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          {wrong && (
            <span class="problem" role="alert">
              {say('notOurs')}
            </span>
          )}
        </div>
      </div>
    </Sheet>
  );
}
