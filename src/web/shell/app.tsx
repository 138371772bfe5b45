import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { DAY, NIGHT } from '../../drawing/palette.js';
import { Colours } from '../../drawing/pen.js';
import { shellWords } from '../../text/screens/shell.js';
import { LOCALES } from '../../text/wording.js';
import { Opener } from '../open/opener.js';
import { loadRulesets } from '../rulesets/load.js';
import { useSay, useSettings } from '../settings.js';
import { createStore, useStore } from '../store.js';
import { Button } from '../ui/button.js';
import { Toasts } from '../ui/toast.js';
import { Header } from './header.js';
import { address, hrefOf, type Route, type ScreenProps } from './router.js';
import { resolve } from './routes.js';
import './shell.css';

const query = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = createStore(query.matches);
query.addEventListener('change', () => systemIsDark.set(query.matches));

/** Puts the chosen theme on the document, and tells whether it is the dark one. */
function useDarkTheme(): boolean {
  const { theme } = useSettings();
  const system = useStore(systemIsDark);
  const dark = theme === 'auto' ? system : theme === 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  }, [dark]);
  return dark;
}

function ErrorPage({ error }: { error: unknown }): JSX.Element {
  const say = useSay(shellWords);
  return (
    <div class="page stack" role="alert">
      <h2>{say('failure')}</h2>
      <p>{say('failureAdvice')}</p>
      <p class="muted">{error instanceof Error ? error.message : String(error)}</p>
      <div>
        <Button kind="primary" onClick={() => location.reload()}>
          {say('reload')}
        </Button>
      </div>
    </div>
  );
}

function Screen({ route, rest }: ScreenProps & { route: Route }): JSX.Element {
  const say = useSay(shellWords);
  const [thrown] = useErrorBoundary() as [unknown, () => void];
  const [{ Loaded, failure }, setState] = useState<{
    Loaded?: ComponentType<ScreenProps>;
    failure?: unknown;
  }>({});
  useLayoutEffect(() => {
    loadRulesets()
      .then(route.load)
      .then(
        (component) => setState({ Loaded: component }),
        (error: unknown) => setState({ failure: error }),
      );
  }, [route]);
  if (thrown ?? failure) return <ErrorPage error={thrown ?? failure} />;
  return Loaded ? <Loaded rest={rest} /> : <p class="loading">{say('loading')}</p>;
}

export function App(): JSX.Element {
  const { language } = useSettings();
  const say = shellWords(language);
  const dark = useDarkTheme();
  const { route, rest } = resolve(useStore(address));
  const title = route?.title(language) ?? say('notFound');
  useEffect(() => {
    document.documentElement.lang = LOCALES[language];
    document.title = route?.path === '' ? 'Bordada' : `${title} · Bordada`;
  }, [language, route, title]);
  return (
    <Colours.Provider value={dark ? NIGHT : DAY}>
      <Header current={route} title={title} />
      <main key={route?.path}>
        {route ? (
          <Screen route={route} rest={rest} />
        ) : (
          <p class="page">
            {say('notFoundAdvice')} <a href={hrefOf('')}>{say('toStart')}</a>
          </p>
        )}
      </main>
      <Opener />
      <Toasts />
    </Colours.Provider>
  );
}
