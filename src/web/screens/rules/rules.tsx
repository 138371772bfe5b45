import './rules.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rulesWords } from '../../../text/screens/rules.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { storageTrouble } from '../../rulesets/store.js';
import { useSettings } from '../../settings.js';
import { hrefOf, type ScreenProps } from '../../shell/router.js';
import { useStore } from '../../store.js';
import { Book } from './book.js';
import { Check } from './check.js';
import { Contradictions } from './contradictions.js';
import { Editor } from './editor.js';
import { nameOf } from './in-force.js';
import { Offer } from './offer.js';
import { WriteRules } from './own/own-rules.js';
import { Reference } from './reference.js';
import { Rulesets } from './rulesets.js';

const PARTS = { read: Book, check: Check, edit: Editor, sets: Rulesets, sheet: Reference, own: WriteRules };
const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];
/** Writing one's own rules is reached from Change, and stays under its tab. */
const TABS = NAMES.filter((name) => name !== 'own');

/** Addresses are `rules/PART/PLACE`, and `rules/link/…` for a ruleset that someone has sent. */
export function RulesScreen({ rest }: ScreenProps): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const ruleset = useStore(rulesetInForce);
  const trouble = useStore(storageTrouble);
  const top = useRef<HTMLDivElement>(null);
  const [first, place = ''] = rest.split('/');
  const part = NAMES.find((name) => name === first) ?? (first === 'link' ? 'sets' : 'read');
  const tab = part === 'own' ? 'edit' : part;
  const Part = PARTS[part];
  useLayoutEffect(() => {
    const found = document.getElementById(`${part}-${place}`);
    (found ?? top.current)?.scrollIntoView();
    found?.focus({ preventScroll: true });
  }, [part, place]);
  return (
    <div class="rules" ref={top}>
      <nav class="rules-parts" aria-label={say('parts')}>
        {TABS.map((name) => (
          <a key={name} href={hrefOf(`rules/${name}`)} aria-current={name === tab ? 'page' : undefined}>
            {say(`part.${name}`)}
          </a>
        ))}
      </nav>
      <div class={`page stack rules-${part}`}>
        <div class="rules-state stack">
          <p class="muted">{say('inForce', { name: nameOf(language, ruleset) })}</p>
          {trouble && (
            <p class="notice bad" role="alert">
              {say(trouble)}
            </p>
          )}
          <Contradictions rules={ruleset.rules} />
        </div>
        <Part ruleset={ruleset} place={place} />
      </div>
      <Offer fromLink={first === 'link'} />
    </div>
  );
}
