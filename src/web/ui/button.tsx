import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './icon.js';

interface ButtonProps {
  /** A screen has one primary button: the one that does what its prompt asks. */
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: string;
  class?: string;
  disabled?: boolean;
  /** A key that is meant to be tapped again and again, as a stepper is, takes both taps of a double tap. */
  repeats?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({
  kind = 'plain',
  icon,
  class: extra = '',
  repeats,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind} ${extra}`} data-repeats={repeats || undefined} {...rest}>
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & { icon: string; label: string };

export function IconButton({
  kind = 'quiet',
  icon,
  label,
  class: extra = '',
  repeats,
  ...rest
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button square ${kind} ${extra}`}
      aria-label={label}
      title={label}
      data-repeats={repeats || undefined}
      {...rest}
    >
      <Icon path={icon} />
    </button>
  );
}
