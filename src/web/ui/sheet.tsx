import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { closeOnBack } from '../shell/back.js';
import { IconButton } from './button.js';
import { moveShieldToTop, REPEATING_KEY } from './double-tap.js';
import { ICONS } from './icon.js';

interface SheetProps {
  title: string;
  /** What the sheet is about, where the title does not say. */
  subtitle?: string;
  onClose: () => void;
  /** Called in place of `onClose` for Back, Escape and a tap outside, which should keep a draft. */
  onLeave?: () => void;
  /** Whether a tap outside leaves it open. If not given, that is so once a sheet with `actions` has had any input. */
  unsaved?: boolean;
  /** Each change is saved as it is made, and the primary button only closes the sheet, so Enter does not press it. */
  savesAtOnce?: boolean;
  /** Buttons that stay in sight while the rest scrolls. Enter presses the primary one. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

function confirmOnEnter(event: KeyboardEvent, dialog: HTMLDialogElement): void {
  const target = event.target as Element;
  if (event.key !== 'Enter' || event.isComposing || event.defaultPrevented) return;
  if (target.closest('button, a, summary, select, textarea, dialog') !== dialog) return;
  // Or the key would go on to press whatever has the focus once the sheet has closed.
  event.preventDefault();
  if (dialog.querySelector('[aria-invalid=true]')) return;
  dialog.querySelector<HTMLElement>(':scope > .sheet-foot .primary')?.click();
}

/** A modal dialog, open for as long as it is rendered. It rises from the foot of a phone's screen. */
export function Sheet({
  title,
  subtitle,
  onClose,
  onLeave,
  unsaved,
  savesAtOnce,
  actions,
  children,
}: SheetProps): JSX.Element {
  const say = useSay(shellWords);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const edited = useRef(false);
  const leave = useRef(onClose);
  leave.current = onLeave ?? onClose;
  useLayoutEffect(() => closeOnBack(() => leave.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser would focus the first button, and Enter or Space would then close the sheet.
    element?.focus();
    moveShieldToTop();
    return () => {
      // Closing it, rather than only removing it, gives the focus back.
      element?.close();
      moveShieldToTop();
    };
  }, []);
  const tap = (target: Element): void => {
    if (target.closest(REPEATING_KEY)) edited.current = true;
    const holdsInput = unsaved ?? (edited.current && Boolean(actions) && !savesAtOnce);
    if (target === dialog.current && !holdsInput) leave.current();
  };
  return (
    <dialog
      ref={dialog}
      class="sheet"
      tabIndex={-1}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        leave.current();
      }}
      onClick={(event) => tap(event.target as Element)}
      onInput={() => (edited.current = true)}
      onKeyDown={(event) => savesAtOnce || confirmOnEnter(event, event.currentTarget)}
    >
      <div class="sheet-head">
        <div>
          <h2 id={id}>{title}</h2>
          {subtitle !== undefined && <p>{subtitle}</p>}
        </div>
        <IconButton icon={ICONS.close} label={say('close')} onClick={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      {actions && <div class="sheet-foot">{actions}</div>}
    </dialog>
  );
}
