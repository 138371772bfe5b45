// The controls for her sails and her turn.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { legsOf } from '../../../../battle/move.js';
import { sailChanges } from '../../../../battle/options.js';
import { sailsTest } from '../../../../battle/setting-sails.js';
import { extraTurn } from '../../../../battle/turning.js';
import { SAILS } from '../../../../rules/terms.js';
import { citationSource } from '../../../../text/rules/names.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { shipAbilityWords } from '../../../../text/screens/ship-abilities.js';
import type { Narrator } from '../../../../text/shot/narrator.js';
import { inline, terms } from '../../../../text/terms.js';
import type { Language } from '../../../../text/wording.js';
import { isShortcut } from '../../../chart/drag.js';
import { useSettings } from '../../../settings.js';
import { RulesMark } from '../../../shot/preview.js';
import { IconButton } from '../../../ui/button.js';
import { Segmented } from '../../../ui/fields.js';
import type { Controls } from '../choices/controls.js';
import { withinLimits, type Stage } from '../choices/draft.js';
import type { Steering } from '../choices/choices.js';
import { Slider } from './slider.js';

const STEP = 15;
const TO_PORT = 'M17 21v-8a6 6 0 0 0-6-6H4M8 3L4 7l4 4';
const TO_STARBOARD = 'M7 21v-8a6 6 0 0 1 6-6h7M16 3l4 4-4 4';

interface SteeringProps {
  steering: Steering;
  amend: Controls['amend'];
}

export function turnText(language: Language, degrees: number): string {
  const say = battleWords(language);
  const side = inline(terms(language)(degrees < 0 ? 'position.port' : 'position.starboard'));
  return degrees === 0 ? say('straight') : say('degreesTo', { degrees: Math.abs(degrees), side });
}

/** The next whole step that way, or the next degree. */
export function nudged({ limits, degrees }: Steering, way: number, fine: boolean): number {
  const next = fine ? degrees + way : (Math.floor((degrees * way) / STEP) + 1) * STEP * way;
  return withinLimits(limits, next);
}

/** Sails that take a test cannot be lined up, since the rest of her move depends on the result. */
export function SailsChoice({
  steering: { now, withNewSails },
  controls,
}: {
  steering: Steering;
  controls: Controls;
}): JSX.Element | null {
  const { language } = useSettings();
  const say = battleWords(language);
  const { battle, ship, move } = now;
  const changes = sailChanges(battle, ship, move);
  if (changes.length === 0) return null;
  const options = SAILS.map((sails) => ({
    value: sails,
    label: say(`sails.${sails}`),
    hint: [
      say('legs', { count: legsOf(battle.rules, { ...ship, sails }) }),
      ...(sailsTest(battle, ship, sails) ? [say('afterTest')] : []),
    ].join(', '),
    disabled: sails !== ship.sails && !changes.includes(sails),
  }));
  return (
    <Segmented
      label={say('sails')}
      unlabelled
      value={withNewSails.ship.sails}
      options={options}
      onChange={(sails) =>
        sailsTest(battle, ship, sails) === null
          ? controls.amend({ sails })
          : controls.review([{ type: 'sails', ship: ship.id, sails }])
      }
    />
  );
}

/** Says why she may turn where other ships may not. */
export function ExtraTurnNotice({
  narrator,
  stage,
}: {
  narrator: Narrator;
  stage: Stage;
}): JSX.Element | null {
  const { language } = narrator;
  const extra = extraTurn(stage.battle, stage.ship, stage.move);
  if (extra === null) return null;
  const rule = citationSource(language, stage.battle.rules, extra.rule);
  return (
    <p class="notice good">
      {shipAbilityWords(language)('extraTurn', { rule, degrees: extra.value })}
      <RulesMark narrator={narrator} rules={[extra.rule]} />
    </p>
  );
}

export function TurnControl({ steering, amend }: SteeringProps): JSX.Element {
  const { language } = useSettings();
  const say = battleWords(language);
  const { limits, degrees } = steering;
  const nudge = (way: number, fine = false): void => amend({ degrees: nudged(steering, way, fine) });
  useLayoutEffect(() => {
    const steer = (event: KeyboardEvent): void => {
      const way = ['q', '', 'e'].indexOf(event.key.toLowerCase()) - 1;
      const elsewhere = event.defaultPrevented || (event.target as Element).closest('dialog, textarea');
      if (Math.abs(way) === 1 && !isShortcut(event) && !elsewhere) nudge(way, event.shiftKey);
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  });
  return (
    <div class="slider-row">
      <IconButton kind="plain" repeats icon={TO_PORT} label={say('toPort')} onClick={() => nudge(-1)} />
      <Slider
        label={say('turn')}
        text={degrees === 0 && steering.bearing.length > 0 ? say('greenBears') : turnText(language, degrees)}
        value={degrees}
        min={-limits.port}
        max={limits.starboard}
        marked={steering.bearing}
        onChange={(value, phase) => amend({ degrees: value, dragging: phase === 'moving' })}
      />
      <IconButton
        kind="plain"
        repeats
        icon={TO_STARBOARD}
        label={say('toStarboard')}
        onClick={() => nudge(1)}
      />
    </div>
  );
}
