import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../rules/limits.js';
import { shellWords } from '../../text/screens/shell.js';
import { useSettings } from '../settings.js';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  /** A second, smaller line in a segmented choice. */
  readonly hint?: string;
  readonly disabled?: boolean;
}

export function optionsOf<T>(values: readonly T[], labelOf: (value: T) => string): Option<T>[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

interface FieldProps<T> {
  label: string;
  /** The label is left to screen readers. */
  unlabelled?: boolean;
  value: T;
  onChange: (value: T) => void;
}

type ChoiceProps<T> = FieldProps<T> & { options: readonly Option<T>[] };

/** A few choices, all in sight. They are radio buttons, so the arrow keys work. */
export function Segmented<T>({ label, unlabelled, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={unlabelled ? 'unseen' : undefined}>{label}</legend>
      <div class="segments">
        {options.map((option, index) => (
          <label
            key={index}
            class={option.value === value ? 'chosen' : option.disabled ? 'barred' : undefined}
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label} {option.hint !== undefined && <small>{option.hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Tabs<T>(props: Omit<ChoiceProps<T>, 'unlabelled'>): JSX.Element {
  return (
    <div class="tabs">
      <Segmented {...props} unlabelled />
    </div>
  );
}

function Labelled(props: {
  id: string;
  label: string;
  unlabelled?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="field">
      <label for={props.id} class={props.unlabelled ? 'unseen' : undefined}>
        {props.label}
      </label>
      {props.children}
    </div>
  );
}

export function Select<T>({ value, options, onChange, ...naming }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} {...naming}>
      <select
        id={id}
        value={options.findIndex((option) => option.value === value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

type ToggleProps = Omit<FieldProps<boolean>, 'unlabelled'> & { hint?: string; disabled?: boolean };

export function Toggle({ label, hint, value, disabled, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={() => onChange(!value)}
      />
      <span>
        {label} {hint !== undefined && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** Reports the text as it is typed, trimmed. Unless it is `optional`, a blank one is not reported. */
export function TextField({
  value,
  onChange,
  optional,
  ...naming
}: FieldProps<string> & { optional?: boolean }): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <Labelled id={id} {...naming}>
      <input
        id={id}
        type="text"
        autocomplete="off"
        maxLength={LIMITS.nameLength}
        value={draft ?? value}
        onInput={({ currentTarget: { value: text } }) => {
          setDraft(text);
          if (optional || text.trim() !== '') onChange(text.trim());
        }}
        onBlur={() => setDraft(null)}
      />
    </Labelled>
  );
}

/** NaN for a text that is no number. */
export function numberIn(text: string): number {
  return text.trim() === '' ? NaN : Number(text.replace(',', '.').replace('−', '-'));
}

type NumberProps = FieldProps<number> & { min: number; max: number; whole?: boolean };

/**
 * Takes a decimal comma or point, and reports numbers within its bounds as they are typed. Of any other text it says
 * why, and goes back to the value that it had, so that a refused 25 does not leave its 2 behind.
 */
export function NumberField({
  value,
  onChange,
  min,
  max,
  whole = true,
  ...naming
}: NumberProps): JSX.Element {
  const id = useId();
  const { language } = useSettings();
  const [draft, setDraft] = useState<string | null>(null);
  const before = useRef(value);
  if (draft === null) before.current = value;
  const read = (text: string): number | null => {
    const number = numberIn(text);
    return number >= min && number <= max && (!whole || Number.isInteger(number)) ? number : null;
  };
  const write = (number: number): string => String(number).replace('.', language === 'pt' ? ',' : '.');
  const wrong = draft !== null && read(draft) === null;
  return (
    <Labelled id={id} {...naming}>
      <input
        id={id}
        type="text"
        // A phone's numeric keypad has no minus sign.
        inputMode={min < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
        autocomplete="off"
        value={draft ?? write(value)}
        aria-invalid={wrong}
        aria-describedby={wrong ? `${id}-problem` : undefined}
        onInput={({ currentTarget: { value: text } }) => {
          setDraft(text);
          const number = read(text);
          if (number !== null || value !== before.current) onChange(number ?? before.current);
        }}
        onBlur={() => setDraft(null)}
      />
      {wrong && (
        <span id={`${id}-problem`} class="problem">
          {shellWords(language)(whole ? 'wholeBetween' : 'numberBetween', {
            min: write(min),
            max: write(max),
          })}
        </span>
      )}
    </Labelled>
  );
}
