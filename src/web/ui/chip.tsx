import './chip.css';
import type { ComponentChildren, JSX } from 'preact';

interface ChipProps {
  on: boolean;
  label?: string;
  /** A second, smaller line. */
  hint?: ComponentChildren;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A button that stays pressed. Put several in an element of the class `chips`. */
export function Chip({ on, label, hint, children, ...rest }: ChipProps): JSX.Element {
  return (
    <button type="button" class="chip" aria-pressed={on} aria-label={label} {...rest}>
      {children} {hint && <small>{hint}</small>}
    </button>
  );
}
