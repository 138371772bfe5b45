// A ruleset from a link or a file: it is shown first, and is kept only if the player takes it.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LIMITS } from '../../../rules/limits.js';
import { RULE_PATHS, standingOf, type Ruleset } from '../../../rules/ruleset.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { addRuleset } from '../../rulesets/shelf.js';
import { settings, useSettings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { createStore, useStore } from '../../store.js';
import { Confirm } from '../../ui/confirm.js';
import { bytesOf, useFileDrop } from '../../ui/files.js';
import { Sheet } from '../../ui/sheet.js';
import { StandingLegend } from '../../ui/standing.js';
import { Contradictions } from './contradictions.js';
import { Differences, summaryOf } from './differences.js';
import type * as Formats from './formats.js';

/** A string says why it could not be read. */
const offer = createStore<Ruleset | string | null>(null);

async function open(
  bytes: (formats: typeof Formats) => Uint8Array | Promise<Uint8Array>,
  file?: string,
): Promise<void> {
  const { language } = settings.get();
  let formats: typeof Formats | undefined;
  try {
    formats = await import('./formats.js');
    const ruleset = formats.readRuleset(await bytes(formats));
    const fallback =
      file?.replace(/\.\w+$/, '').slice(0, LIMITS.nameLength) || rulesWords(language)('received');
    offer.set({ ...ruleset, name: ruleset.name || fallback });
  } catch (error) {
    const known =
      formats && error instanceof formats.FileError && formats.describeFileError(error, language, file);
    offer.set(known || String(error));
  }
}

export function openFile(file: File): void {
  void open(() => bytesOf(file, LIMITS.fileBytes), file.name);
}

export function Offer({ link }: { link: string | null }): JSX.Element | null {
  const { language } = useSettings();
  const say = rulesWords(language);
  const offered = useStore(offer);
  const inForce = useStore(rulesetInForce);
  useFileDrop(openFile);
  useEffect(() => {
    if (link !== null) void open(({ unpackLink }) => unpackLink(link));
    return () => offer.set(null);
  }, [link]);
  if (offered === null) return null;
  const close = (): void => {
    offer.set(null);
    if (link !== null) navigate('rules/sets', { replace: true });
  };
  if (typeof offered === 'string') {
    return (
      <Sheet title={say('notOpened')} onClose={close}>
        <div class="stack">
          <p class="notice bad">{offered}</p>
          <p>{say('unchanged')}</p>
        </div>
      </Sheet>
    );
  }
  return (
    <Confirm
      title={say('offered', { name: offered.name })}
      yes={say('take')}
      no={say('cancel')}
      onYes={() => addRuleset(offered)}
      onClose={close}
    >
      <p class="muted">{summaryOf(language, offered)}</p>
      <p>{say('wouldChange')}</p>
      <Contradictions rules={offered.rules} />
      {/* A long list scrolls, which a keyboard can do only if something in it takes the focus. */}
      <div tabIndex={0}>
        <Differences from={inForce} to={offered} before={say('now')} />
      </div>
      <StandingLegend standings={RULE_PATHS.map((path) => standingOf(offered, path))} />
    </Confirm>
  );
}
