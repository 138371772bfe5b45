import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_RULESET, type Ruleset } from '../../../rules/ruleset.js';
import { STANDINGS } from '../../../rules/setting.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { openFile } from '../../open/open.js';
import { addRuleset, idInForce, putInForce, removeRuleset } from '../../rulesets/store.js';
import { replaceRuleset, savedRulesets } from '../../rulesets/store.js';
import { useSay, useSettings } from '../../settings.js';
import { ShareLink } from '../../share/share-link.js';
import { linkTo } from '../../shell/router.js';
import { useStore } from '../../store.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { TextField } from '../../ui/fields.js';
import { OpenButton, saveFile } from '../../ui/files.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import { StandingLegend } from '../../ui/standing.js';
import { Differences, summaryOf } from './differences.js';
import { nameOf } from './in-force.js';

/** A name that any system takes, and that needs no quotes in a shell. */
function fileNameOf({ name }: Ruleset): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['rules'];
  return `${words.join('-').slice(0, 60)}.yaml`;
}

function Own({ id, ruleset }: { id: string; ruleset: Ruleset }): JSX.Element {
  const say = useSay(rulesWords);
  const [link, setLink] = useState<string | null>(null);
  const [deleting, setDeleting] = useState(false);
  const save = async (): Promise<void> => {
    const { writeRuleset } = await import('./formats.js');
    saveFile(fileNameOf(ruleset), writeRuleset(ruleset), 'application/yaml');
  };
  const share = async (): Promise<void> => {
    const { packLink, writeRuleset } = await import('./formats.js');
    setLink(linkTo(`rules/link/${packLink(writeRuleset(ruleset))}`));
  };
  return (
    <section class="stack">
      <h3 class="ruled">{ruleset.name}</h3>
      <TextField
        label={say('name')}
        value={ruleset.name}
        onChange={(name) => replaceRuleset(id, { ...ruleset, name })}
      />
      <div class="row">
        <Button icon={ICONS.link} onClick={() => void share()}>
          {say('share')}
        </Button>
        <Button icon={ICONS.save} onClick={() => void save()}>
          {say('saveFile')}
        </Button>
        <Button kind="danger" icon={ICONS.remove} onClick={() => setDeleting(true)}>
          {say('delete')}
        </Button>
      </div>
      <p class="muted">
        {say('command')} <code>bordada rules --rules {fileNameOf(ruleset)}</code>
      </p>
      <h3 class="ruled">{say('differences')}</h3>
      <Differences from={DEFAULT_RULESET} to={ruleset} before={say('before')} />
      <StandingLegend standings={STANDINGS} />
      {link !== null && (
        <Sheet title={ruleset.name} onClose={() => setLink(null)}>
          <div class="stack">
            <ShareLink link={link} qr />
          </div>
        </Sheet>
      )}
      {deleting && (
        <Confirm
          title={ruleset.name}
          yes={say('delete')}
          no={say('cancel')}
          onYes={() => removeRuleset(id)}
          onClose={() => setDeleting(false)}
        >
          <p>{say('deleteWhy', { name: ruleset.name })}</p>
        </Confirm>
      )}
    </section>
  );
}

export function Rulesets({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const own = [...useStore(savedRulesets.all)].sort((a, b) => parseInt(a.id) - parseInt(b.id));
  const inForce = savedRulesets.find(useStore(idInForce) ?? '')?.id ?? null;
  const all = [{ id: null, ruleset: DEFAULT_RULESET }, ...own];
  return (
    <>
      <h2>{say('setsTitle')}</h2>
      <p>{say('setsWhy')}</p>
      <div class="rule-list" role="radiogroup" aria-label={say('choose')}>
        {all.map(({ id, ruleset: each }) => (
          <label key={id}>
            <input type="radio" name="ruleset" checked={id === inForce} onChange={() => putInForce(id)} />
            <span>
              {nameOf(language, each)} {id !== null && <small>{summaryOf(language, each)}</small>}
            </span>
          </label>
        ))}
      </div>
      <div class="row">
        <Button
          icon={ICONS.plus}
          onClick={() => addRuleset({ ...ruleset, name: ruleset.name || say('ours') })}
        >
          {say('copy')}
        </Button>
        <OpenButton label={say('open')} onFile={openFile} />
      </div>
      {inForce !== null && <Own key={inForce} id={inForce} ruleset={ruleset} />}
    </>
  );
}
