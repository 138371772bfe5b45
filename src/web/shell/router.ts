// Addresses are `#/screen/rest`, so that the page works from any folder of a plain web host.
import type { ComponentType } from 'preact';
import type { Language } from '../../text/wording.js';
import { createStore } from '../store.js';

export interface ScreenProps {
  /** What follows the screen's own path and its slash, as it is written in the address. */
  readonly rest: string;
}

/** What each `screens/NAME/route.ts` exports as `route`. It is in the first load: import little. */
export interface Route {
  /** One segment; '' is the front page. */
  readonly path: string;
  readonly title: (language: Language) => string;
  /** Without it, the screen is not listed. The icon is a path on a grid of 24, as in ui/icon.tsx. */
  readonly nav?: { readonly order: number; readonly icon: string };
  readonly load: () => Promise<ComponentType<ScreenProps>>;
}

function current(): string {
  return location.hash.replace(/^#\/?/, '');
}

export const address = createStore(current());
addEventListener('hashchange', () => address.set(current()));

export function hrefOf(path: string): string {
  return `#/${path}`;
}

/** An address to give to someone else. */
export function linkTo(path: string): string {
  return new URL(hrefOf(path), location.href).href;
}

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, '', linkTo(path));
  else location.hash = hrefOf(path);
  address.set(current());
}
