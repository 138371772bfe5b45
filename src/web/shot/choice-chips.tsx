import './shot.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gunsAt } from '../../gunnery/range.js';
import { rowOf } from '../../rules/abilities/definitions.js';
import { hasMuskets, innateEffects } from '../../rules/abilities/effects.js';
import { loadOf } from '../../rules/ammunition.js';
import { totalOf, type Citation } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';
import { isLobbed, WEAPONS, type Position } from '../../rules/terms.js';
import { formatSigned } from '../../text/figures.js';
import { citationSource } from '../../text/rules/names.js';
import { freeHandWords } from '../../text/screens/free-hand.js';
import { shotPanelWords } from '../../text/screens/shot-panel.js';
import { limitText, type Narrator } from '../../text/shot/narrator.js';
import { Chip } from '../ui/chip.js';
import { NO_FREE_HAND, type ShotChoices } from './choices.js';
import { ExtraDiceRow, ModifierRow } from './free-hand.js';
import { RulesMark } from './preview.js';

interface ShotChoiceChipsProps {
  narrator: Narrator;
  firer: Ship;
  /** Undefined for the muskets alone. */
  from: Position | undefined;
  /** Whether the muskets can join the guns. */
  muskets: 'ready' | 'too-far' | 'unavailable';
  /** In a game, the ship that the shot could make test to strike. */
  target?: string;
  choices: ShotChoices;
  onChange: (choices: ShotChoices) => void;
  /** Chips for what the screen cannot measure, and must be told. */
  children?: ComponentChildren;
}

type GunChipProps = ShotChoiceChipsProps & { from: Position };

function markedModifier(narrator: Narrator, value: number, rules: readonly Citation[]): JSX.Element {
  return (
    <>
      {formatSigned(value)}
      <RulesMark narrator={narrator} rules={rules} />
    </>
  );
}

function AimChip({ narrator, firer, from, choices, onChange }: GunChipProps): JSX.Element | null {
  const { rules } = narrator.ruleset;
  const guns = gunsAt(firer, from);
  if (!WEAPONS.some((weapon) => guns[weapon] > 0 && !isLobbed(weapon))) return null;
  const fixed = rowOf(rules.definitions, 'ammunition', choices.ammunition ?? loadOf(firer, from).now)?.aim;
  const high = (fixed ?? choices.aim) === 'high';
  const bonuses = innateEffects(rules, firer, 'aimHigh');
  const cited = bonuses.map(({ rule }) => rule);
  return (
    <Chip
      on={high}
      hint={
        !fixed &&
        markedModifier(narrator, rules.toHit.aimHigh + totalOf(bonuses), ['toHit.aimHigh', ...cited])
      }
      disabled={fixed !== undefined}
      onClick={() => onChange({ ...choices, aim: high ? 'low' : 'high' })}
    >
      {shotPanelWords(narrator.language)('high')}
    </Chip>
  );
}

function MusketsChip({ narrator, firer, muskets, choices, onChange }: GunChipProps): JSX.Element | null {
  const { rules } = narrator.ruleset;
  const say = shotPanelWords(narrator.language);
  if (!hasMuskets(rules, firer) || muskets === 'unavailable') return null;
  return (
    <Chip
      on={choices.muskets && muskets === 'ready'}
      hint={say('within', { reach: limitText(narrator, rules.muskets.range) })}
      disabled={muskets === 'too-far'}
      onClick={() => onChange({ ...choices, muskets: !choices.muskets })}
    >
      {say('muskets')}
    </Chip>
  );
}

/** The ruleset's further rows of the to-hit table. */
function ToHitRowChips({ narrator, choices, onChange }: GunChipProps): JSX.Element {
  const { rules } = narrator.ruleset;
  const { switches = [] } = choices;
  const toggle = (id: string): void => {
    const next = switches.includes(id) ? switches.filter((each) => each !== id) : [...switches, id];
    onChange({ ...choices, switches: next.length === 0 ? undefined : next });
  };
  return (
    <>
      {rules.definitions.toHitRows.map(({ id, value }) => (
        <Chip
          key={id}
          on={switches.includes(id)}
          hint={markedModifier(narrator, value, [`toHitRows.${id}`])}
          onClick={() => toggle(id)}
        >
          {citationSource(narrator.language, rules, `toHitRows.${id}`)}
        </Chip>
      ))}
    </>
  );
}

function FreeHandRows({
  narrator,
  firer,
  from,
  target,
  choices,
  onChange,
}: ShotChoiceChipsProps): JSX.Element {
  const say = freeHandWords(narrator.language);
  return (
    <div class="card free-hand" role="group" aria-label={say('modifier')}>
      <ModifierRow
        label={say(from ? 'toHit' : 'test')}
        value={choices.modifier}
        onChange={(modifier) => onChange({ ...choices, modifier })}
      />
      {from && (
        <ExtraDiceRow
          guns={gunsAt(firer, from)}
          value={choices.extraDice}
          onChange={(extraDice) => onChange({ ...choices, extraDice })}
        />
      )}
      {target !== undefined && narrator.ruleset.rules.striking && (
        <ModifierRow
          label={say('strike', { ship: narrator.nameOf(target) })}
          value={choices.strikeModifier}
          onChange={(strikeModifier) => onChange({ ...choices, strikeModifier })}
        />
      )}
    </div>
  );
}

/** The players' own additions are in sight for as long as there are any: folding them away takes them off. */
export function ShotChoiceChips(props: ShotChoiceChipsProps): JSX.Element {
  const { narrator, from, choices, onChange, children } = props;
  const say = freeHandWords(narrator.language);
  const added = Boolean(choices.modifier ?? choices.extraDice ?? choices.strikeModifier);
  const [unfolded, setUnfolded] = useState(added);
  const open = unfolded || added;
  const toggle = (): void => {
    setUnfolded(!open);
    if (added) onChange({ ...choices, ...NO_FREE_HAND, strikeModifier: undefined });
  };
  return (
    <>
      <div
        class="chips shot-choices"
        role="group"
        aria-label={shotPanelWords(narrator.language)('circumstances')}
      >
        {from && (
          <>
            <AimChip {...props} from={from} />
            {children}
            <MusketsChip {...props} from={from} />
            <ToHitRowChips {...props} from={from} />
          </>
        )}
        <Chip on={open} label={say('open')} hint={say('short')} onClick={toggle}>
          ±
        </Chip>
      </div>
      {open && <FreeHandRows {...props} />}
    </>
  );
}
