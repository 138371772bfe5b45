import './pick.css';
import type { JSX } from 'preact';
import type { Option } from './fields.js';

export interface OptionGroup<T> {
  /** Empty for options that stand under no heading. */
  readonly title: string;
  readonly options: readonly Option<T>[];
}

interface PickProps<T> {
  label: string;
  groups: readonly OptionGroup<T>[];
  /** Without it, the list reads as its label, and goes back to that after each pick. */
  value?: T;
  disabled?: boolean;
  onPick: (value: T) => void;
}

/** A long list under headings, to choose from or to add from. Its label is for screen readers. */
export function Pick<T>({ label, groups, value, disabled, onPick }: PickProps<T>): JSX.Element {
  const all = groups.flatMap(({ options }) => options);
  const chosen = all.findIndex((option) => option.value === value);
  const itemsOf = (options: readonly Option<T>[]): JSX.Element[] =>
    options.map((option, index) => (
      <option key={index} value={all.indexOf(option)}>
        {option.label}
      </option>
    ));
  return (
    <div class={chosen < 0 ? 'field pick-to-add' : 'field'}>
      <select
        aria-label={label}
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
