import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Situation } from '../../../gunnery/ruling.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { openFile } from '../../open/open.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSay } from '../../settings.js';
import { ShareLink } from '../../share/share-link.js';
import { linkTo } from '../../shell/router.js';
import { Button } from '../../ui/button.js';
import { OpenButton, saveFile } from '../../ui/files.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import { openSituation } from './situation-history.js';
import { example, EXAMPLE_NAMES } from './examples.js';

/** A situation with misplaced ships could not be read back, so it is not handed out. */
export function SituationTab({ situation, valid }: { situation: Situation; valid: boolean }): JSX.Element {
  const say = useSay(gunneryWords);
  const [link, setLink] = useState<string | null>(null);
  const share = async (): Promise<void> => {
    const { situationToLink } = await import('./formats.js');
    setLink(linkTo(`gunnery/${situationToLink(situation)}`));
  };
  const save = async (): Promise<void> => {
    const { writeSituation } = await import('./formats.js');
    saveFile(`${say('fileName')}.yaml`, writeSituation(situation), 'application/yaml');
  };
  return (
    <>
      <h3 class="ruled">{say('examples')}</h3>
      <div class="columns examples">
        {EXAMPLE_NAMES.map((name) => (
          <Button key={name} onClick={() => openSituation(example(name, rulesetInForce.get()))}>
            {say(`example.${name}`)}
          </Button>
        ))}
      </div>
      <h3 class="ruled">{say('share')}</h3>
      <div class="columns">
        <Button icon={ICONS.save} disabled={!valid} onClick={() => void save()}>
          {say('saveFile')}
        </Button>
        <OpenButton label={say('openFile')} onFile={openFile} />
        <Button icon={ICONS.link} disabled={!valid} onClick={() => void share()}>
          {say('shareLink')}
        </Button>
      </div>
      <p class="muted">{say('dropAdvice')}</p>
      {link !== null && (
        <Sheet title={say('shareLink')} onClose={() => setLink(null)}>
          <div class="stack">
            <p>{say('linkAdvice')}</p>
            <ShareLink link={link} />
          </div>
        </Sheet>
      )}
    </>
  );
}
