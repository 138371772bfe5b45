import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.js';
import { Sheet } from './sheet.js';

interface ConfirmProps {
  title: string;
  yes: string;
  no: string;
  onYes: () => void;
  /** Called after a yes too. */
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ title, yes, no, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{no}</Button>
          <Button kind="primary" onClick={agree}>
            {yes}
          </Button>
        </>
      }
    >
      <div class="stack">{children}</div>
    </Sheet>
  );
}
