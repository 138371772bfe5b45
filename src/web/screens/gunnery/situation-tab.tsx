import type { JSX } from 'preact';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { openFile } from '../../open/open.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSay } from '../../settings.js';
import { Button } from '../../ui/button.js';
import { OpenButton, saveFile } from '../../ui/files.js';
import { ICONS } from '../../ui/icon.js';
import { ShareButton } from './share-button.js';
import { keepLinked, openSituation } from './situation-history.js';
import type { SituationStep } from './step.js';
import { example, EXAMPLE_NAMES } from './examples.js';

interface SituationTabProps {
  step: SituationStep;
  linked: boolean;
  /** A situation with misplaced ships could not be read back, so it is not handed out. */
  valid: boolean;
}

export function SituationTab({ step, linked, valid }: SituationTabProps): JSX.Element {
  const say = useSay(gunneryWords);
  const save = async (): Promise<void> => {
    const { writeSituation } = await import('./formats.js');
    saveFile(`${say('fileName')}.yaml`, writeSituation(step.situation), 'application/yaml');
  };
  return (
    <>
      {linked && (
        <div class="notice stack">
          {say('linkNotKept')}
          <Button onClick={keepLinked}>{say('keepLink')}</Button>
        </div>
      )}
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
        <ShareButton label={say('shareLink')} step={step} disabled={!valid} />
      </div>
      <p class="muted">{say('dropAdvice')}</p>
    </>
  );
}
