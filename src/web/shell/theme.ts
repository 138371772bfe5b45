import { useLayoutEffect } from 'preact/hooks';
import { useSettings } from '../settings.js';
import { createStore, useStore } from '../store.js';

const query = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = createStore(query.matches);
query.addEventListener('change', () => systemIsDark.set(query.matches));

/** Puts the chosen theme on the document, and tells whether it is the dark one. */
export function useDarkTheme(): boolean {
  const { theme } = useSettings();
  const system = useStore(systemIsDark);
  const dark = theme === 'auto' ? system : theme === 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  }, [dark]);
  return dark;
}
