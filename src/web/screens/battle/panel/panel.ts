import type { ComponentChildren } from 'preact';

/** What the panel says and offers, in one of the screen's states. */
export interface Panel {
  readonly prompt: string;
  readonly detail: ComponentChildren;
  readonly body?: ComponentChildren;
  readonly actions: ComponentChildren;
}
