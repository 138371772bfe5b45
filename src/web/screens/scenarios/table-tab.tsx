import type { JSX } from 'preact';
import { LIMITS } from '../../../rules/limits.js';
import { scenariosWords } from '../../../text/screens/scenarios.js';
import { windOptions } from '../../game/correction.js';
import { LEAST_RADIUS, resized, withIsland, withNewIsland } from '../../scenarios/edits.js';
import { useSettings } from '../../settings.js';
import { Button, IconButton } from '../../ui/button.js';
import { NumberField, Select } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
import type { Drafting } from './drafting.js';

/** In UD. A file may go beyond them. */
const TABLE = { min: 12, max: 1000 };

export function TableTab({ drafting: { setup, edit } }: { drafting: Drafting }): JSX.Element {
  const { language } = useSettings();
  const say = scenariosWords(language);
  const most = { x: setup.width, y: setup.height, radius: Math.max(setup.width, setup.height) };
  return (
    <>
      <div class="columns draft-figures">
        {(['width', 'height'] as const).map((key) => (
          <NumberField
            key={key}
            label={say(key)}
            value={setup[key]}
            {...TABLE}
            whole={false}
            onChange={(length) => edit((now) => resized(now, { ...now, [key]: length }), key)}
          />
        ))}
        <Select
          label={say('wind')}
          value={setup.wind}
          options={windOptions(language)}
          onChange={(wind) => edit((now) => ({ ...now, wind }))}
        />
      </div>
      <Button
        icon={ICONS.plus}
        disabled={setup.islands.length >= LIMITS.islands}
        onClick={() => edit(withNewIsland)}
      >
        {say('addIsland')}
      </Button>
      <p class="muted">{say('islandAdvice')}</p>
      {setup.islands.map((island, at) => (
        <section key={at} class="card" aria-label={say('island', { number: at + 1 })}>
          <div class="draft-head">
            <h3>{say('island', { number: at + 1 })}</h3>
            <IconButton
              icon={ICONS.remove}
              label={say('removeIsland')}
              onClick={() => edit((now) => ({ ...now, islands: now.islands.toSpliced(at, 1) }))}
            />
          </div>
          <div class="columns draft-figures">
            {(['x', 'y', 'radius'] as const).map((key) => (
              <NumberField
                key={key}
                label={say(key)}
                value={island[key]}
                min={key === 'radius' ? LEAST_RADIUS : 0}
                max={most[key]}
                whole={false}
                onChange={(value) => edit((now) => withIsland(now, at, { [key]: value }), `${key} ${at}`)}
              />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
