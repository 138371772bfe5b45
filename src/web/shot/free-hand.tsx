// What the players add to a roll by their own word.
import './free-hand.css';
import type { JSX } from 'preact';
import { extraGuns } from '../../gunnery/plan.js';
import { formatGuns, gunCount, LETTERS, type Guns } from '../../rules/guns.js';
import { LIMITS, OWN_MODIFIER } from '../../rules/limits.js';
import { isLobbed, type Weapon } from '../../rules/terms.js';
import { formatSigned } from '../../text/figures.js';
import { freeHandWords } from '../../text/screens/free-hand.js';
import { terms } from '../../text/terms.js';
import { useSay } from '../settings.js';
import { Button, IconButton } from '../ui/button.js';
import { ICONS } from '../ui/icon.js';

interface RowProps<T> {
  /** Undefined for none, so that an order does not store it. */
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function ModifierRow({
  label,
  value = 0,
  onChange,
}: RowProps<number> & { label: string }): JSX.Element {
  const say = useSay(freeHandWords);
  const step = (by: number): JSX.Element => (
    <IconButton
      kind="plain"
      repeats
      icon={by < 0 ? ICONS.minus : ICONS.plus}
      label={say(by < 0 ? 'less' : 'more', { what: label })}
      disabled={Math.abs(value + by) > OWN_MODIFIER}
      onClick={() => onChange(value + by === 0 ? undefined : value + by)}
    />
  );
  return (
    <div class="free-hand-row">
      <span>{label}</span>
      {step(-1)}
      <output aria-label={label}>{value === 0 ? 0 : formatSigned(value)}</output>
      {step(1)}
    </div>
  );
}

/** `guns` are the position's own: shells are offered only to one that fires them. */
export function ExtraDiceRow({ guns, value, onChange }: RowProps<string> & { guns: Guns }): JSX.Element {
  const say = useSay(freeHandWords);
  const term = useSay(terms);
  const extra = extraGuns({ extraDice: value });
  const weapons = (Object.keys(LETTERS) as Weapon[]).filter(
    (weapon) => !isLobbed(weapon) || guns[weapon] > 0,
  );
  return (
    <div class="free-hand-row">
      <span>
        {say('dice')} <b aria-live="polite">{value}</b>
      </span>
      {value !== undefined && (
        <IconButton icon={ICONS.erase} label={say('noDice')} onClick={() => onChange(undefined)} />
      )}
      {weapons.map((weapon) => (
        <Button
          key={weapon}
          repeats
          aria-label={say('addDie', { weapon: term(`weapon.${weapon}`) })}
          disabled={gunCount(extra) >= LIMITS.dice}
          onClick={() => onChange(formatGuns({ ...extra, [weapon]: extra[weapon] + 1 }))}
        >
          +{LETTERS[weapon]}
        </Button>
      ))}
    </div>
  );
}
