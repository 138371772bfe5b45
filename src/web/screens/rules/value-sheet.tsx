// Changing one value. Nothing is in force until it is saved, so half a number never is.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { contradictions } from '../../../rules/contradictions.js';
import {
  amend,
  confirm,
  reset,
  SETTINGS,
  valueAt,
  type RulePath,
  type Ruleset,
} from '../../../rules/ruleset.js';
import { accepts, type NumberSetting, type Value } from '../../../rules/setting.js';
import { describeContradiction } from '../../../text/rules/contradictions.js';
import { formatNumber } from '../../../text/figures.js';
import { formatSetting, groupOf, groupTitle, ruleLabel } from '../../../text/rules/labels.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { shellWords } from '../../../text/screens/shell.js';
import { terms } from '../../../text/terms.js';
import type { Language } from '../../../text/wording.js';
import { useSettings } from '../../settings.js';
import { Button, IconButton } from '../../ui/button.js';
import { useDraft } from '../../ui/draft.js';
import { optionsOf, Segmented, Select, Toggle } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
import { numberIn } from '../../ui/number-in.js';
import { Sheet } from '../../ui/sheet.js';
import { changeInForce } from './in-force.js';

const DECIMALS = 7;

function problemWith(language: Language, ruleset: Ruleset, path: RulePath, value: Value): string | null {
  const setting = SETTINGS[path];
  if (setting.kind === 'number' && !accepts(setting, value)) {
    const [min, max] = [formatNumber(language, setting.min), formatNumber(language, setting.max)];
    return shellWords(language)(setting.whole ? 'wholeBetween' : 'numberBetween', { min, max });
  }
  const { rules } = amend(ruleset, { [path]: value });
  const found = contradictions(rules).find(({ lower, higher }) => lower === path || higher === path);
  return found ? describeContradiction(language, rules, found) : null;
}

interface StepperProps {
  setting: NumberSetting;
  /** NaN while the text is no number. */
  value: number;
  /** Null unless the value was typed. */
  typed: string | null;
  /** The id of what is wrong with it. */
  problem: string | undefined;
  onChange: (entry: number | string) => void;
}

/** The buttons reach the numbers below zero, which a phone's keypad cannot. */
function Stepper({
  setting: { unit, min, max, whole, ...setting },
  value,
  typed,
  problem,
  onChange,
}: StepperProps): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const step = (by: number): void => {
    onChange(
      Number.isNaN(value)
        ? setting.value
        : Math.min(max, Math.max(min, Number((value + by).toFixed(DECIMALS)))),
    );
  };
  return (
    <div class="rule-stepper">
      <IconButton kind="plain" repeats icon={ICONS.minus} label={say('less')} onClick={() => step(-1)} />
      <label class="field">
        <span class="muted">{say(unit === 'distance' || unit === 'degrees' ? `in.${unit}` : 'value')}</span>
        <input
          type="text"
          inputMode={min < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
          autocomplete="off"
          value={typed ?? formatNumber(language, value, DECIMALS)}
          aria-invalid={problem !== undefined}
          aria-describedby={problem}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <IconButton kind="plain" repeats icon={ICONS.plus} label={say('more')} onClick={() => step(1)} />
    </div>
  );
}

/** What the player has touched so far. A number is kept as the text that was typed. */
interface ValueDraft {
  readonly entry?: Value;
  readonly fromBook?: boolean;
}

interface ValueSheetProps {
  ruleset: Ruleset;
  path: RulePath;
  /** The player has the rulebook open. */
  checking: boolean;
  onClose: () => void;
}

export function ValueSheet({ ruleset, path, checking, onClose }: ValueSheetProps): JSX.Element {
  const { language } = useSettings();
  const say = rulesWords(language);
  const term = terms(language);
  const problemId = useId();
  const setting = SETTINGS[path];
  const before = valueAt(ruleset.rules, path);
  const [draft, setDraft, discard] = useDraft<ValueDraft>(`rules.value.${path}`, {});
  const { entry = before } = draft;
  const setValue = (next: Value): void => setDraft({ ...draft, entry: next });
  const typed = setting.kind === 'number' && typeof entry === 'string' ? entry : null;
  const value = setting.kind === 'number' && typed !== null ? numberIn(typed, setting.whole) : entry;
  const fromBook = draft.fromBook ?? (checking || (value === before && ruleset.marks[path] === 'confirmed'));
  const problem = problemWith(language, ruleset, path, value);
  const shown = (each: Value): string => formatSetting(language, path, each);
  const close = (): void => {
    discard();
    onClose();
  };
  const finish = (change: (ruleset: Ruleset) => Ruleset): void => {
    close();
    changeInForce(change);
  };
  const save = (): void => {
    if (problem !== null) return;
    if (value === before && fromBook === (ruleset.marks[path] === 'confirmed')) return close();
    finish((now) => confirm(amend(reset(now, [path]), { [path]: value }), fromBook ? [path] : []));
  };
  const toDefault = (): void => {
    // A default that would contradict another value is shown with its problem, and not saved.
    if (problemWith(language, ruleset, path, setting.value) !== null) setValue(setting.value);
    else finish((now) => reset(now, [path]));
  };
  const choices: readonly Value[] = setting.kind === 'choice' ? setting.choices : [true, false];
  const Choice = choices.length > 2 ? Select : Segmented;
  return (
    <Sheet
      title={ruleLabel(language, path)}
      onClose={close}
      onLeave={onClose}
      unsaved={Object.keys(draft).length > 0}
      actions={
        <>
          {ruleset.marks[path] && <Button onClick={toDefault}>{say('reset')}</Button>}
          <Button onClick={close}>{say('cancel')}</Button>
          <Button kind="primary" disabled={problem !== null} onClick={save}>
            {say('save')}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p class="muted">
          {groupTitle(language, groupOf(path))}. {say('byDefault', { value: shown(setting.value) })}{' '}
          {term(`meaning.${setting.standing}`)}
        </p>
        {setting.kind === 'number' ? (
          <Stepper
            setting={setting}
            value={Number(value)}
            typed={typed}
            problem={problem === null ? undefined : problemId}
            onChange={setValue}
          />
        ) : (
          <Choice
            label={say('value')}
            value={value}
            options={optionsOf(choices, shown)}
            onChange={setValue}
          />
        )}
        {problem !== null && (
          <p id={problemId} class="notice bad" role="alert">
            {problem}
          </p>
        )}
        <Toggle
          label={say('fromBook')}
          value={fromBook}
          onChange={(ticked) => setDraft({ ...draft, fromBook: ticked })}
        />
      </div>
    </Sheet>
  );
}
