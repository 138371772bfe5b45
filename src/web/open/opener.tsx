import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openWords } from '../../text/screens/open.js';
import { useSettings } from '../settings.js';
import { address } from '../shell/router.js';
import { useStore } from '../store.js';
import { Sheet } from '../ui/sheet.js';
import { openAddress, openFile, openLink, refusal } from './open.js';

const LINK = 'text/uri-list';

function takeDrop(event: DragEvent): void {
  const { dataTransfer, target, type } = event;
  const isLink = dataTransfer?.types.includes(LINK) && !(target instanceof HTMLInputElement);
  if (!dataTransfer || !(isLink || dataTransfer.types.includes('Files'))) return;
  event.preventDefault();
  if (type !== 'drop' || openLink(dataTransfer.getData(LINK))) return;
  const file = dataTransfer.files[0];
  if (file) openFile(file);
}

/** Opens whatever is dropped on the page or comes in its address, and says why where it cannot. */
export function Opener(): JSX.Element | null {
  const { language } = useSettings();
  const say = openWords(language);
  const path = useStore(address);
  const why = useStore(refusal);
  useLayoutEffect(() => void openAddress(path), [path]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener('dragover', takeDrop, listening);
    addEventListener('drop', takeDrop, listening);
    return () => listening.abort();
  }, []);
  return (
    why && (
      <Sheet title={say('notOpened')} onClose={() => refusal.set(null)}>
        <div class="stack">
          <p class="notice bad" role="alert">
            {why(language)}
          </p>
          <p>{say('unchanged')}</p>
        </div>
      </Sheet>
    )
  );
}
