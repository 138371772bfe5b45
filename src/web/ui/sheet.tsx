import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { IconButton } from './button.js';
import { ICONS } from './icon.js';

interface SheetProps {
  title: string;
  onClose: () => void;
  /** Buttons that stay in sight while the rest scrolls. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It rises from the foot of a phone's screen. */
export function Sheet({ title, onClose, actions, children }: SheetProps): JSX.Element {
  const say = useSay(shellWords);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon={ICONS.close} label={say('close')} onClick={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      {actions && <div class="sheet-foot">{actions}</div>}
    </dialog>
  );
}
