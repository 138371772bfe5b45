import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { faceValue, isFace } from '../../dice/dice.js';
import { isHit } from '../../gunnery/to-hit.js';
import type { GameDice, GameRoll } from '../../rules/skill.js';
import { TESTS, WEAPONS } from '../../rules/terms.js';
import { formatFace, formatNumber } from '../../text/figures.js';
import { diceWords } from '../../text/screens/dice.js';
import { rollName } from '../../text/terms.js';
import { appDice, withTypedDice, type Wanted } from '../rolling.js';
import { useSay, useSettings } from '../settings.js';
import { Button, IconButton } from './button.js';
import { Die } from './die.js';
import { ignoreEnterAfterDice } from './double-tap.js';
import { keyOnScreen, useDraft } from './draft.js';
import { ICONS } from './icon.js';
import { Sheet } from './sheet.js';

interface DicePadProps extends Wanted {
  /** The name of the ship that rolls, where that is not plain. */
  who?: string;
  /** A D10's 0 comes as 10. */
  onFace: (face: number) => void;
  /** Without it, there is nothing to erase. */
  onErase?: () => void;
}

/** How the faces are read against the roll's number. A ruleset may give tests any dice. */
function readingOf({ purpose, count }: GameRoll): 'under' | 'atLeast' | 'total' | 'cancels' {
  if (purpose === 'hitSave') return 'cancels';
  if (!TESTS.some((test) => test === purpose)) return 'under';
  return count === 1 ? 'atLeast' : 'total';
}

function resultOf(roll: GameRoll, face: number): 'hit' | 'miss' | null {
  const { number } = roll;
  const reading = readingOf(roll);
  if (number === undefined || reading === 'total') return null;
  return (reading === 'under' ? isHit(face, number) : face >= number) ? 'hit' : 'miss';
}

/** Asks for the faces of one roll, by tap or by the keyboard's digits. */
export function DicePad({ roll, faces, who, onFace, onErase }: DicePadProps): JSX.Element {
  const { language } = useSettings();
  const say = diceWords(language);
  const { sides, count, number } = roll;
  const weapon = WEAPONS.find((each) => each === roll.purpose) ?? null;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if ((event.target as Element).matches('input[type=text], textarea, select')) return;
      const face = /^\d$/.test(event.key) ? faceValue(Number(event.key), sides) : 0;
      if (isFace(face, sides)) onFace(face);
      else if (event.key === 'Backspace') onErase?.();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
  return (
    <div class="stack">
      <div aria-live="polite">
        <h3>{[who, rollName(language, roll.purpose)].filter(Boolean).join(' · ')}</h3>
        <p>
          {say(roll.again ? 'rollAgain' : 'roll', { count, sides })}{' '}
          {number !== undefined && say(readingOf(roll), { number: formatNumber(language, number) })}
        </p>
      </div>
      <div class="dice-tray">
        <span class="dice">
          {Array.from({ length: count }, (_, index) => {
            const face = faces[index];
            return face === undefined ? (
              <span key={index} class={index === faces.length ? 'awaited next' : 'awaited'}>
                <Die sides={sides} weapon={weapon} />
              </span>
            ) : (
              <Die
                key={index}
                sides={sides}
                weapon={weapon}
                face={formatFace(face, sides)}
                result={resultOf(roll, face)}
              />
            );
          })}
        </span>
        <IconButton
          repeats
          icon={ICONS.erase}
          label={say('erase')}
          disabled={!onErase}
          onClick={() => onErase?.()}
        />
      </div>
      <div
        // The keys of another roll are other keys, which the last die's second tap must not reach.
        key={[roll.ship, roll.purpose, roll.again].join()}
        class="dice-keys"
        role="group"
        aria-label={say('faces')}
        style={{ '--keys': Math.ceil(sides / 2) }}
        // A tapped key that kept the focus would be pressed again by Enter or Space.
        onMouseDown={(event) => event.preventDefault()}
      >
        {Array.from({ length: sides }, (_, index) => (
          <Button key={index} repeats onClick={() => onFace(index + 1)}>
            {formatFace(index + 1, sides)}
          </Button>
        ))}
      </div>
    </div>
  );
}

interface DiceSheetProps<T> {
  /** Pure: it is run again after every face. */
  run: (dice: GameDice) => T;
  nameOf?: (ship: string) => string;
  onDone: (result: T) => void;
  onClose: () => void;
}

/** Asks for every real die that `run` turns out to need, then hands over its result. */
export function DiceSheet<T>({ run, nameOf, onDone, onClose }: DiceSheetProps<T>): JSX.Element | null {
  const say = useSay(diceWords);
  // What is typed is kept for the next roll that begins alike, unless it would by then settle that one unseen.
  const [kept, keep, discard] = useDraft<readonly number[]>(keyOnScreen('dice', withTypedDice([], run)), []);
  const [typed, setTyped] = useState(() => ('wanted' in withTypedDice(kept, run) ? kept : []));
  const [rest, setRest] = useState<GameDice>();
  const state = withTypedDice(typed, run, rest);
  useLayoutEffect(() => ('result' in state ? discard() : keep(typed)), [typed, rest]);
  useLayoutEffect(() => {
    if (!('result' in state)) return;
    ignoreEnterAfterDice();
    onDone(state.result);
  }, ['result' in state]);
  if ('result' in state) return null;
  const { ship } = state.wanted.roll;
  return (
    <Sheet
      title={say('typeTitle')}
      onClose={onClose}
      unsaved={typed.length > 0}
      actions={
        <Button kind="quiet" icon={ICONS.die} onClick={() => setRest(appDice())}>
          {say('rollRest')}
        </Button>
      }
    >
      <DicePad
        {...state.wanted}
        who={ship === null ? undefined : nameOf?.(ship)}
        onFace={(face) => setTyped((faces) => [...faces, face])}
        onErase={typed.length > 0 ? () => setTyped((faces) => faces.slice(0, -1)) : undefined}
      />
    </Sheet>
  );
}
