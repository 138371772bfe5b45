import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileError } from '../../../files/file-error.js';
import { unpackLink } from '../../../files/link.js';
import { readScenario } from '../../../files/scenario.js';
import { LIMITS } from '../../../rules/limits.js';
import { describeFileError } from '../../../text/file-errors.js';
import { scenariosWords } from '../../../text/screens/scenarios.js';
import { adopt } from '../../scenarios/store.js';
import { useSettings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { createStore, useStore } from '../../store.js';
import { bytesOf, useFileDrop } from '../../ui/files.js';
import { Sheet } from '../../ui/sheet.js';

const failure = createStore<{ error: unknown; name?: string } | null>(null);

/** A link's address is replaced, so that Back does not open it again. */
async function open(read: () => Promise<Uint8Array> | Uint8Array, name?: string): Promise<void> {
  const replace = name === undefined;
  try {
    navigate(`scenarios/edit/${adopt(readScenario(await read())).id}`, { replace });
  } catch (error) {
    failure.set({ error, name });
    if (replace) navigate('scenarios', { replace });
  }
}

export function openFile(file: File): void {
  void open(() => bytesOf(file, LIMITS.fileBytes), file.name);
}

/** Adds the scenario in the address, or a dropped file, to the player's own, and says why where it cannot. */
export function Opening({ link }: { link: string | null }): JSX.Element | null {
  const { language } = useSettings();
  const say = scenariosWords(language);
  const failed = useStore(failure);
  useFileDrop(openFile);
  useEffect(() => {
    if (link !== null) void open(() => unpackLink(link));
  }, [link]);
  return (
    failed && (
      <Sheet title={say('notOpened')} onClose={() => failure.set(null)}>
        <p class="notice bad">
          {failed.error instanceof FileError
            ? describeFileError(failed.error, language, failed.name)
            : say('unreadable')}
        </p>
      </Sheet>
    )
  );
}
