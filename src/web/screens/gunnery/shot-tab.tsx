import type { JSX } from 'preact';
import type { Shot } from '../../../gunnery/aim.js';
import { gunsAt } from '../../../gunnery/range.js';
import type { Situation } from '../../../gunnery/ruling.js';
import { hasMuskets } from '../../../rules/abilities/effects.js';
import { formatGuns } from '../../../rules/guns.js';
import { standingOf } from '../../../rules/ruleset.js';
import { isEnemy, shipById } from '../../../rules/ship.js';
import { POSITIONS, type Position } from '../../../rules/terms.js';
import { formatSigned } from '../../../text/figures.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { shotPanelWords } from '../../../text/screens/shot-panel.js';
import { rangeRules } from '../../../text/shot/standings.js';
import { explainHeldMuskets, explainTarget, type Narrator } from '../../../text/shot/summary.js';
import { positionName } from '../../../text/terms.js';
import { ArcModels } from '../../rulesets/arc-models.js';
import { AmmunitionChips } from '../../shot/ammunition-chips.js';
import { ShotChoiceChips } from '../../shot/choice-chips.js';
import { DEFAULT_CHOICES } from '../../shot/choices.js';
import { RulesMark, ShotPreview } from '../../shot/preview.js';
import { Chip } from '../../ui/chip.js';
import { optionsOf, Segmented, Select } from '../../ui/fields.js';
import { StandingLegend } from '../../ui/standing.js';
import { refusalStanding, type AimedShot } from './aimed-shot.js';
import { changeRules, edit } from './situation-history.js';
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
          hasMuskets(ruleset.rules, firer)
            ? [...guns, { value: undefined, label: say('muskets'), hint: say('alone') }]
            : guns
        }
        // The muskets need a named target, which the guns would otherwise inherit.
        onChange={(from) => changeShot(shot.from === undefined ? { from, at: undefined } : { from })}
      />
    </div>
  );
}

function Orders({ narrator, situation }: PartProps): JSX.Element {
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
      <ArcModels rules={ruleset.rules} onChange={changeRules} />
    </>
  );
}

function Choices({ narrator, situation: { ships, shot, ruleset } }: PartProps): JSX.Element {
  const {
    by,
    from,
    timing,
    ammunition,
    modifier,
    extraDice,
    switches,
    aim = DEFAULT_CHOICES.aim,
    muskets = DEFAULT_CHOICES.muskets,
  } = shot;
  const { opportunityFire, toHit } = ruleset.rules;
  const opportunity = timing === 'opportunity';
  const firer = shipById(ships, by);
  return (
    <>
      {from && (
        <AmmunitionChips
          narrator={narrator}
          firer={firer}
          from={from}
          value={ammunition}
          onChange={(id) => changeShot({ ammunition: id })}
        />
      )}
      <ShotChoiceChips
        narrator={narrator}
        firer={firer}
        from={from}
        muskets="ready"
        choices={{ aim, muskets, ammunition, modifier, extraDice, switches }}
        onChange={changeShot}
      >
        {(opportunityFire || opportunity) && (
          <Chip
            on={opportunity}
            hint={
              <>
                {formatSigned(toHit.opportunity)}
                <RulesMark narrator={narrator} rules={['toHit.opportunity']} />
              </>
            }
            onClick={() => changeShot({ timing: opportunity ? 'planned' : 'opportunity' })}
          >
            {shotPanelWords(narrator.language)('opportunity')}
          </Chip>
        )}
      </ShotChoiceChips>
    </>
  );
}

export function ShotTab({ narrator, situation, aimed }: PartProps & { aimed: AimedShot }): JSX.Element {
  const { ruling, misplaced } = aimed;
  const { ruleset, ships, shot } = situation;
  // The chips and the ranges on the chart have marks too.
  const marked = shot.from
    ? ['toHit.opportunity' as const, ...rangeRules(gunsAt(shipById(ships, shot.by), shot.from))]
    : [];
  const standings = marked.map((rule) => standingOf(ruleset, rule));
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
          ships={ships}
          shot={ruling}
          standings={standings}
          notes={[
            { text: explainTarget(narrator, ruling) },
            {
              text:
                shot.muskets === true && !ruling.plan.muskets && explainHeldMuskets(narrator, ruling.plan),
              rules: ['muskets.range'],
            },
          ]}
        />
      )}
      {!ruling.ok && <StandingLegend standings={[refusalStanding(narrator, aimed), ...standings]} />}
      <Orders narrator={narrator} situation={situation} />
    </>
  );
}
