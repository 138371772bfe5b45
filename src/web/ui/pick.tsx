import './pick.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from './fields.js';

export interface OptionGroup<T> {
  /** Empty for options that stand under no heading. */
  readonly title: string;
  readonly options: readonly Option<T>[];
}

interface PickProps<T> {
  label: string;
  /** The label is shown above it, and not left to screen readers. */
  labelled?: boolean;
  groups: readonly OptionGroup<T>[];
  /** Without it, the list reads as its label, and goes back to that after each pick. */
  value?: T;
  disabled?: boolean;
  onPick: (value: T) => void;
}

/** A long list under headings, to choose from or to add from. */
export function Pick<T>({ label, labelled, groups, value, disabled, onPick }: PickProps<T>): JSX.Element {
  const id = useId();
  const all = groups.flatMap(({ options }) => options);
  const chosen = all.findIndex((option) => option.value === value);
  const itemsOf = (options: readonly Option<T>[]): JSX.Element[] =>
    options.map((option, index) => (
      <option key={index} value={all.indexOf(option)}>
        {option.label}
      </option>
    ));
  return (
    <div class={chosen < 0 ? 'field pick pick-to-add' : 'field pick'}>
      <label for={id} class={labelled ? undefined : 'unseen'}>
        {label}
      </label>
      <select
        id={id}
        value={chosen}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const option = all[Number(currentTarget.value)];
          currentTarget.value = String(chosen);
          if (option) onPick(option.value);
        }}
      >
        {chosen < 0 && <option value={-1}>{label}</option>}
        {groups
          .filter(({ options }) => options.length > 0)
          .map(({ title, options }) =>
            title === '' ? (
              itemsOf(options)
            ) : (
              <optgroup key={title} label={title}>
                {itemsOf(options)}
              </optgroup>
            ),
          )}
      </select>
    </div>
  );
}
