// A ruleset from a link or a file: it is shown first, and is kept only if the player takes it.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ruleset } from '../../../rules/ruleset.js';
import { STANDINGS } from '../../../rules/setting.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { addRuleset } from '../../rulesets/store.js';
import { useSettings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { createStore, useStore } from '../../store.js';
import { Confirm } from '../../ui/confirm.js';
import { StandingLegend } from '../../ui/standing.js';
import { Contradictions } from './contradictions.js';
import { Differences, summaryOf } from './differences.js';

export const offer = createStore<Ruleset | null>(null);

export function Offer({ fromLink }: { fromLink: boolean }): JSX.Element | null {
  const { language } = useSettings();
  const say = rulesWords(language);
  const offered = useStore(offer);
  const inForce = useStore(rulesetInForce);
  useEffect(() => () => offer.set(null), [fromLink]);
  if (offered === null) return null;
  const close = (): void => {
    offer.set(null);
    if (fromLink) navigate('rules/sets', { replace: true });
  };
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
      <StandingLegend standings={STANDINGS} />
    </Confirm>
  );
}
