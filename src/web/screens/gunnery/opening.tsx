import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Situation } from '../../../gunnery/ruling.js';
import { LIMITS } from '../../../rules/limits.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { settings, useSay } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { createStore, useStore } from '../../store.js';
import { bytesOf, useFileDrop } from '../../ui/files.js';
import { Sheet } from '../../ui/sheet.js';
import { toast } from '../../ui/toast.js';
import { openSituation } from './situation-history.js';
import type * as Formats from './formats.js';

const failure = createStore<string | null>(null);

async function open(
  read: (formats: typeof Formats) => Situation | Promise<Situation>,
  name?: string,
): Promise<void> {
  const { language } = settings.get();
  let formats: typeof Formats | undefined;
  try {
    formats = await import('./formats.js');
    openSituation(await read(formats));
    toast(gunneryWords(language)('opened'));
  } catch (error) {
    const known =
      formats && error instanceof formats.FileError && formats.describeFileError(error, language, name);
    failure.set(known || String(error));
  }
}

/** A file is read as the command reads it, so that it means the same to everyone: over the default rules. */
export function openFile(file: File): void {
  void open(async ({ readSituation }) => readSituation(await bytesOf(file, LIMITS.fileBytes)), file.name);
}

/** Opens the situation in the address, or a dropped file, and says why where it cannot. */
export function Opening({ link }: { link: string }): JSX.Element | null {
  const say = useSay(gunneryWords);
  const message = useStore(failure);
  useFileDrop(openFile);
  useEffect(() => {
    if (link === '') return;
    // Left in the address, it would undo the player's changes at every reload.
    void open(({ situationFromLink }) => situationFromLink(link)).then(() =>
      navigate('gunnery', { replace: true }),
    );
  }, [link]);
  if (message === null) return null;
  return (
    <Sheet title={say('notOpened')} onClose={() => failure.set(null)}>
      <div class="stack">
        <p class="notice bad">{message}</p>
        <p>{say('unchanged')}</p>
      </div>
    </Sheet>
  );
}
