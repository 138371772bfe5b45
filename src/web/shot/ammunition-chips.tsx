import type { JSX } from 'preact';
import { BALL, rowOf } from '../../rules/abilities/definitions.js';
import { ammunitionFor } from '../../rules/ammunition.js';
import type { Ship } from '../../rules/ship.js';
import type { Position } from '../../rules/terms.js';
import { ammunitionName } from '../../text/rules/names.js';
import { shotPanelWords } from '../../text/screens/shot-panel.js';
import { limitText, type Narrator } from '../../text/shot/narrator.js';
import { Chip } from '../ui/chip.js';
import { RulesMark } from './preview.js';

interface AmmunitionChipsProps {
  narrator: Narrator;
  firer: Ship;
  from: Position;
  label?: string;
  /** Undefined for ball. */
  value: string | undefined;
  onChange: (ammunition: string | undefined) => void;
}

/** Nothing, where the position can fire only ball. */
export function AmmunitionChips(props: AmmunitionChipsProps): JSX.Element | null {
  const { narrator, firer, from, value = BALL, onChange } = props;
  const { language } = narrator;
  const { rules } = narrator.ruleset;
  const say = shotPanelWords(language);
  // One that the rules have ceased to allow stays in sight until another is chosen.
  const ids = [...new Set([BALL, ...ammunitionFor(rules, firer, from).map(({ id }) => id), value])];
  if (ids.length === 1) return null;
  return (
    <div class="chips shot-choices" role="group" aria-label={props.label ?? say('ammunition')}>
      {ids.map((id) => {
        const range = rowOf(rules.definitions, 'ammunition', id)?.range;
        return (
          <Chip
            key={id}
            on={id === value}
            hint={
              range !== undefined && (
                <>
                  {say('within', { reach: limitText(narrator, range) })}
                  <RulesMark narrator={narrator} rules={[`ammunition.${id}`]} />
                </>
              )
            }
            onClick={() => onChange(id === BALL ? undefined : id)}
          >
            {ammunitionName(language, rules, id)}
          </Chip>
        );
      })}
    </div>
  );
}
