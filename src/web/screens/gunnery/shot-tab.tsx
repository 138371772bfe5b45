import type { JSX } from 'preact';
import type { Shot } from '../../../gunnery/aim.js';
import { gunsAt } from '../../../gunnery/range.js';
import type { Situation } from '../../../gunnery/ruling.js';
import { formatGuns } from '../../../rules/guns.js';
import { amend } from '../../../rules/ruleset.js';
import { isEnemy, shipById } from '../../../rules/ship.js';
import { POSITIONS, type Position } from '../../../rules/terms.js';
import { formatSigned } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { shotPanelWords } from '../../../text/screens/shot-panel.js';
import { explainHeldMuskets, explainTarget, type Narrator } from '../../../text/shot/summary.js';
import { positionName, terms } from '../../../text/terms.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { ArcModels } from '../../rulesets/arc-models.js';
import { ShotChoiceChips } from '../../shot/choice-chips.js';
import { DEFAULT_CHOICES } from '../../shot/choices.js';
import { ShotPreview } from '../../shot/preview.js';
import { Button } from '../../ui/button.js';
import { Chip } from '../../ui/chip.js';
import { optionsOf, Segmented, Select } from '../../ui/fields.js';
import type { AimedShot } from './aimed-shot.js';
import { changeRules, edit, type SituationStep } from './situation-history.js';
import { withFirer, withShot, withTarget } from './edits.js';

interface PartProps {
  narrator: Narrator;
  situation: Situation;
}

function changeShot(change: Partial<Shot>): void {
  edit((now) => withShot(now, change));
}

function PositionChoice({ narrator: { language }, situation }: PartProps): JSX.Element {
  const say = gunneryWords(language);
  const { ships, shot, ruleset } = situation;
  const firer = shipById(ships, shot.by);
  const guns = POSITIONS.map((position) => ({
    value: position,
    label: positionName(language, position, firer.kind === 'fort'),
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
        onChange={(from) => changeShot(shot.from === undefined ? { from, at: undefined } : { from })}
      />
    </div>
  );
}

function Orders({ narrator, situation, ownRules }: PartProps & { ownRules: boolean }): JSX.Element {
  const { language, nameOf } = narrator;
  const say = gunneryWords(language);
  const { ships, shot, ruleset } = situation;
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
      <ArcModels rules={ruleset.rules} onChange={(arcs) => changeRules(amend(ruleset, arcs))} />
      {ownRules && (
        <div class="notice row">
          {say('ownRules')}
          <Button onClick={() => changeRules(rulesetInForce.get())}>{say('useRules')}</Button>
        </div>
      )}
    </>
  );
}

function Choices({ narrator, situation: { ships, shot, ruleset } }: PartProps): JSX.Element | null {
  const { by, from, timing, aim = DEFAULT_CHOICES.aim, muskets = DEFAULT_CHOICES.muskets } = shot;
  const { opportunityFire, toHit } = ruleset.rules;
  const opportunity = timing === 'opportunity';
  if (from === undefined) return null;
  return (
    <ShotChoiceChips
      narrator={narrator}
      firer={shipById(ships, by)}
      from={from}
      muskets="ready"
      choices={{ aim, muskets }}
      onChange={changeShot}
    >
      {(opportunityFire || opportunity) && (
        <Chip
          on={opportunity}
          hint={formatSigned(toHit.opportunity)}
          onClick={() => changeShot({ timing: opportunity ? 'planned' : 'opportunity' })}
        >
          {shotPanelWords(narrator.language)('opportunity')}
        </Chip>
      )}
    </ShotChoiceChips>
  );
}

interface ShotTabProps {
  narrator: Narrator;
  step: SituationStep;
  aimed: AimedShot;
}

export function ShotTab({ narrator, step: { situation, ownRules }, aimed }: ShotTabProps): JSX.Element {
  const { ruling, misplaced } = aimed;
  return (
    <>
      <PositionChoice narrator={narrator} situation={situation} />
      <Choices narrator={narrator} situation={situation} />
      {Object.keys(situation.dice).length > 0 && (
        <p class="notice">{gunneryWords(narrator.language)('givenDice')}</p>
      )}
      {misplaced.length === 0 && ruling.ok && (
        <ShotPreview
          narrator={narrator}
          ships={situation.ships}
          shot={ruling}
          notes={[
            explainTarget(narrator, ruling),
            situation.shot.muskets === true &&
              !ruling.plan.muskets &&
              explainHeldMuskets(narrator, ruling.plan),
          ]}
        />
      )}
      <Orders narrator={narrator} situation={situation} ownRules={ownRules} />
    </>
  );
}
