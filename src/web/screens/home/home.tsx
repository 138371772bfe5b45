import './home.css';
import type { JSX } from 'preact';
import { homeBlurbs, homeWords } from '../../../text/screens/home.js';
import { offlineWords } from '../../../text/screens/offline.js';
import { shellWords } from '../../../text/screens/shell.js';
import type { Language } from '../../../text/wording.js';
import { describeGame, useSavedGames } from '../../game/game-list.js';
import { gamePath, gameTitle } from '../../game/names.js';
import type { SavedGame } from '../../game/saved-games.js';
import { offlineCopy } from '../../offline/offline.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { describeJoined } from '../../share/joined-list.js';
import { joinedGames, pathOf, wasShared, type Joined } from '../../share/joined.js';
import { hrefOf } from '../../shell/router.js';
import { ROUTES } from '../../shell/routes.js';
import { useStore } from '../../store.js';
import { Icon } from '../../ui/icon.js';
import { Seascape } from './seascape.js';

function hasBlurb(path: string): path is keyof typeof homeBlurbs.catalogue {
  return Object.hasOwn(homeBlurbs.catalogue, path);
}

interface Resume {
  readonly path: string;
  readonly name: string;
  readonly about: string;
  readonly when: number;
}

/** A club night and a game or two by post. The Table and Battle screens list the rest. */
const MOST_SHARED = 3;

/** The last game of this browser's own and the last shared ones, the latest first. */
function unfinished(language: Language, saved: readonly SavedGame[], joined: readonly Joined[]): Resume[] {
  const own = saved.find(({ id, result }) => result === null && !wasShared(id));
  return [
    ...(own ? [own] : []).map((game) => ({
      path: gamePath(game.mode, game.id),
      name: gameTitle(language, game),
      about: describeGame(language, game),
      when: game.changed,
    })),
    ...joined
      .filter(({ over, shut }) => !over && !shut)
      .slice(0, MOST_SHARED)
      .map((game) => ({
        path: pathOf(game),
        name: gameTitle(language, game),
        about: describeJoined(language, game),
        when: game.visited,
      })),
  ].sort((a, b) => b.when - a.when);
}

function Ways({ saved }: { saved: readonly SavedGame[] }): JSX.Element {
  const { language } = useSettings();
  const say = homeWords(language);
  const games = unfinished(language, saved, useStore(joinedGames));
  return (
    <div class="home-ways">
      {games.map(({ path, name, about }, index) => (
        <a key={path} class={`button home-resume ${index === 0 ? 'primary' : ''}`} href={hrefOf(path)}>
          {say('goOn', { name })} <small>{about}</small>
        </a>
      ))}
      <a class={games.length > 0 ? 'button' : 'button primary'} href={hrefOf('table/new')}>
        {say('newTable')}
      </a>
      <a class="button" href={hrefOf('battle/solo')}>
        {say('solo')}
      </a>
    </div>
  );
}

export function Home(): JSX.Element {
  const { language } = useSettings();
  const say = homeWords(language);
  const [games] = useSavedGames();
  const { name } = useStore(rulesetInForce);
  const copy = useStore(offlineCopy);
  return (
    <div class="home">
      <Seascape label={say('picture')} />
      <div class="page stack">
        <h2>{say('line')}</h2>
        {/* The buttons wait for the list of games, so that none moves from under a finger. */}
        {games && (
          <>
            <Ways saved={games} />
            <ul class="home-doors">
              {ROUTES.map(
                ({ path, nav, title }) =>
                  nav &&
                  hasBlurb(path) && (
                    <li key={path}>
                      <a class="card" href={hrefOf(path)}>
                        <Icon path={nav.icon} size={30} />
                        <b>{title(language)}</b> <span class="muted">{homeBlurbs(language)(path)}</span>
                      </a>
                    </li>
                  ),
              )}
            </ul>
            <div class="home-notes muted">
              {name !== '' && (
                <p>
                  {say('inForce')} <a href={hrefOf('rules/sets')}>{name}</a>
                </p>
              )}
              <p>
                {shellWords(language)('unofficial')} <a href={hrefOf('rules/check')}>{say('check')}</a>
              </p>
              <p>{say('credits')}</p>
              <p>{offlineWords(language)(`copy.${copy}`)}</p>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
