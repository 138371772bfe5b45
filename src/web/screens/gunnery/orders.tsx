import type { JSX } from 'preact';
import type { Shot } from '../../../gunnery/aim.js';
import { gunsAt } from '../../../gunnery/range.js';
import type { Situation } from '../../../gunnery/ruling.js';
import { ARC_MODELS } from '../../../rules/gunnery-settings.js';
import { formatGuns } from '../../../rules/guns.js';
import { amend } from '../../../rules/ruleset.js';
import { isEnemy, shipById } from '../../../rules/ship.js';
import { AIMS, MOUNTS, POSITIONS, TIMINGS, type Position } from '../../../rules/terms.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { limitText, type Narrator } from '../../../text/shot/narrator.js';
import { terms } from '../../../text/terms.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { Button } from '../../ui/button.js';
import { optionsOf, Segmented, Select, Toggle } from '../../ui/fields.js';
import { changeRules, edit } from './situation-history.js';
import { withFirer, withShot, withTarget } from './edits.js';

interface OrdersProps {
  narrator: Narrator;
  situation: Situation;
}

const MODELS = Object.keys(ARC_MODELS) as (keyof typeof ARC_MODELS)[];

function order(change: Partial<Shot>): void {
  edit((now) => withShot(now, change));
}

export function PositionChoice({ narrator: { language }, situation }: OrdersProps): JSX.Element {
  const say = gunneryWords(language);
  const { ships, shot, ruleset } = situation;
  const firer = shipById(ships, shot.by);
  const guns = POSITIONS.map((position) => ({
    value: position,
    label: terms(language)(`position.${position}`),
    hint: formatGuns(gunsAt(firer, position)),
  }));
  return (
    <div class="positions">
      <Segmented<Position | undefined>
        label={say('position')}
        unlabelled
        value={shot.from}
        options={
          ruleset.rules.muskets.enabled ? [...guns, { value: undefined, label: say('muskets') }] : guns
        }
        // The muskets need a named target, which the guns would otherwise inherit.
        onChange={(from) => order(shot.from === undefined ? { from, at: undefined } : { from })}
      />
    </div>
  );
}

export function Orders({ narrator, situation, ownRules }: OrdersProps & { ownRules: boolean }): JSX.Element {
  const { language, nameOf } = narrator;
  const say = gunneryWords(language);
  const term = terms(language);
  const { ships, shot, ruleset } = situation;
  const { muskets, arcs, opportunityFire } = ruleset.rules;
  const firer = shipById(ships, shot.by);
  const targets = ships.filter((ship) => isEnemy(firer, ship) || ship.id === shot.at).map(({ id }) => id);
  return (
    <>
      <h3 class="ruled">{say('orders')}</h3>
      <div class="columns">
        <Select
          label={say('firer')}
          value={shot.by}
          options={optionsOf(
            ships.map(({ id }) => id),
            nameOf,
          )}
          onChange={(by) => edit((now) => withFirer(now, by))}
        />
        <Select
          label={say('target')}
          value={shot.at}
          options={optionsOf([undefined, ...targets], (id) =>
            id === undefined ? say('nearest') : nameOf(id),
          )}
          onChange={(at) => edit((now) => withTarget(now, at))}
        />
      </div>
      {shot.from !== undefined && (
        <>
          <Segmented
            label={say('aim')}
            value={shot.aim ?? 'low'}
            options={optionsOf(AIMS, (aim) => term(`aim.${aim}`))}
            onChange={(aim) => order({ aim })}
          />
          {(opportunityFire || shot.timing === 'opportunity') && (
            <Segmented
              label={say('timing')}
              value={shot.timing ?? 'planned'}
              options={optionsOf(TIMINGS, (timing) => term(`timing.${timing}`))}
              onChange={(timing) => order({ timing })}
            />
          )}
          {muskets.enabled && (
            <Toggle
              label={say('withMuskets')}
              hint={say('musketReach', { limit: limitText(narrator, muskets.range) })}
              value={shot.muskets === true}
              onChange={(on) => order({ muskets: on || undefined })}
            />
          )}
        </>
      )}
      <Segmented
        label={say('arcs')}
        value={MODELS.map((model) => ARC_MODELS[model]).find((model) =>
          MOUNTS.every((mount) => model[mount] === arcs[mount]),
        )}
        options={MODELS.map((model) => ({
          value: ARC_MODELS[model],
          label: say(`arcs.${model}`),
          hint: MOUNTS.map((mount) => `${ARC_MODELS[model][mount]}°`).join(' '),
        }))}
        onChange={(model) =>
          model &&
          changeRules(
            amend(ruleset, {
              'arcs.bow': model.bow,
              'arcs.broadside': model.broadside,
              'arcs.stern': model.stern,
            }),
          )
        }
      />
      {ownRules && (
        <div class="notice row">
          {say('ownRules')}
          <Button onClick={() => changeRules(rulesetInForce.get())}>{say('useRules')}</Button>
        </div>
      )}
    </>
  );
}
