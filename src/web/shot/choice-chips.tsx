import './shot.css';
import type { ComponentChildren, JSX } from 'preact';
import { gunsAt } from '../../gunnery/range.js';
import { innateEffects } from '../../rules/abilities/effects.js';
import { totalOf } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';
import { isLobbed, WEAPONS, type Position } from '../../rules/terms.js';
import { formatSigned } from '../../text/figures.js';
import { shotPanelWords } from '../../text/screens/shot-panel.js';
import { limitText, type Narrator } from '../../text/shot/narrator.js';
import { Chip } from '../ui/chip.js';
import { RulesMark } from './preview.js';
import type { ShotChoices } from './choices.js';

interface ShotChoiceChipsProps {
  narrator: Narrator;
  firer: Ship;
  from: Position;
  /** Whether the muskets can join the guns. */
  muskets: 'ready' | 'too-far' | 'unavailable';
  choices: ShotChoices;
  onChange: (choices: ShotChoices) => void;
  /** Chips for what the screen cannot measure, and must be told. */
  children?: ComponentChildren;
}

export function ShotChoiceChips(props: ShotChoiceChipsProps): JSX.Element {
  const { narrator, firer, from, muskets, choices, onChange, children } = props;
  const { rules } = narrator.ruleset;
  const say = shotPanelWords(narrator.language);
  const guns = gunsAt(firer, from);
  const high = choices.aim === 'high';
  const highBonuses = innateEffects(rules, firer, 'aimHigh');
  return (
    <div class="chips shot-choices" role="group" aria-label={say('circumstances')}>
      {WEAPONS.some((weapon) => guns[weapon] > 0 && !isLobbed(weapon)) && (
        <Chip
          on={high}
          hint={
            <>
              {formatSigned(rules.toHit.aimHigh + totalOf(highBonuses))}
              <RulesMark
                narrator={narrator}
                rules={['toHit.aimHigh', ...highBonuses.map(({ rule }) => rule)]}
              />
            </>
          }
          onClick={() => onChange({ ...choices, aim: high ? 'low' : 'high' })}
        >
          {say('high')}
        </Chip>
      )}
      {children}
      {rules.muskets.enabled && muskets !== 'unavailable' && (
        <Chip
          on={choices.muskets && muskets === 'ready'}
          hint={say('within', { reach: limitText(narrator, rules.muskets.range) })}
          disabled={muskets === 'too-far'}
          onClick={() => onChange({ ...choices, muskets: !choices.muskets })}
        >
          {say('muskets')}
        </Chip>
      )}
    </div>
  );
}
