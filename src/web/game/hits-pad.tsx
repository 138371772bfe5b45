import './hits-pad.css';
import type { JSX } from 'preact';
import type { Salvo } from '../../gunnery/plan.js';
import type { GameRoll } from '../../rules/skill.js';
import type { Weapon } from '../../rules/terms.js';
import { explainQuestion } from '../../text/battle/prompts.js';
import type { BattleNarrator } from '../../text/battle/narrator.js';
import { countWords } from '../../text/screens/table-count.js';
import { terms } from '../../text/terms.js';
import { Button } from '../ui/button.js';
import { Handful } from '../ui/die.js';
import { useDraft } from '../ui/draft.js';
import { optionsOf, Segmented } from '../ui/fields.js';
import { batteriesToCount, criticalsOf, standIns, type Count } from './counting.js';

interface HitsPadProps {
  narrator: BattleNarrator;
  /** Where the counts are kept until they are confirmed. */
  draftKey: string;
  salvo: Salvo;
  roll: GameRoll;
  onFaces: (standIns: readonly number[]) => void;
}

/** Asks how many of each gun's dice hit, and how many of those are criticals. */
export function HitsPad({ narrator, draftKey, salvo, roll, onFaces }: HitsPadProps): JSX.Element {
  const say = countWords(narrator.language);
  const [counts, setCounts, discard] = useDraft<{ readonly [W in Weapon]?: Count }>(draftKey, {});
  const countOf = (weapon: Weapon): Count => counts[weapon] ?? { hits: 0, criticals: 0 };
  const batteries = batteriesToCount(salvo, roll);
  const hits = batteries.reduce((sum, { weapon }) => sum + countOf(weapon).hits, 0);
  const confirm = (): void => {
    onFaces(batteries.flatMap((each) => standIns(salvo, each, countOf(each.weapon))));
    discard();
  };
  return (
    <div class="stack hits-pad">
      <p aria-live="polite">
        {roll.again === true && <b>{say('again')} </b>}
        {explainQuestion(narrator, { kind: 'roll', roll }).hint} {salvo.criticalOn > 0 && say('included')}
      </p>
      {batteries.map((battery) => {
        const { weapon, dice } = battery;
        const count = countOf(weapon);
        const options = optionsOf([...Array(dice + 1).keys()], String);
        const set = (next: Count): void => setCounts((all) => ({ ...all, [weapon]: next }));
        return (
          <fieldset key={weapon} class="field">
            <legend>
              <Handful batteries={[battery]} /> {terms(narrator.language)(`weapon.${weapon}`)}
            </legend>
            <div class="hits-counts">
              <Segmented
                label={say('hits')}
                value={count.hits}
                options={options}
                onChange={(value) => set({ hits: value, criticals: Math.min(value, count.criticals) })}
              />
              {criticalsOf(salvo, battery) === 'some' && (
                <Segmented
                  label={say('criticals', { faces: salvo.criticalOn === 1 ? 1 : `1–${salvo.criticalOn}` })}
                  value={count.criticals}
                  options={options}
                  onChange={(value) => set({ hits: Math.max(value, count.hits), criticals: value })}
                />
              )}
            </div>
          </fieldset>
        );
      })}
      <Button kind="primary" onClick={confirm}>
        {hits === 0 ? say('none') : say('done', { count: hits })}
      </Button>
    </div>
  );
}
