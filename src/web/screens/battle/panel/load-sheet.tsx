import type { JSX } from 'preact';
import { BALL } from '../../../../rules/abilities/definitions.js';
import { ammunitionFor, loadOf } from '../../../../rules/ammunition.js';
import type { Ship } from '../../../../rules/ship.js';
import { POSITIONS } from '../../../../rules/terms.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { describeAmmunition } from '../../../../text/rules/describe.js';
import { ammunitionName } from '../../../../text/rules/names.js';
import { shotPanelWords } from '../../../../text/screens/shot-panel.js';
import { positionName } from '../../../../text/terms.js';
import { AmmunitionChips } from '../../../shot/ammunition-chips.js';
import { RulesMark } from '../../../shot/preview.js';
import { Button } from '../../../ui/button.js';
import { keyOnScreen, useDraft } from '../../../ui/draft.js';
import { Sheet } from '../../../ui/sheet.js';
import { StandingLegend } from '../../../ui/standing.js';
import type { Controls } from '../choices/controls.js';

interface LoadProps {
  narrator: BattleNarrator;
  ship: Ship;
  controls: Controls;
}

/** A button for the sheet in which she loads for the next turn. Nothing, if she can fire only ball. */
export function Loading({ narrator, ship, controls }: LoadProps): JSX.Element | null {
  const { language } = narrator;
  const { rules } = narrator.ruleset;
  const say = shotPanelWords(language);
  const [open, setOpen, close] = useDraft(keyOnScreen('loading', ship.id), false);
  const able = POSITIONS.filter((from) => ammunitionFor(rules, ship, from).length > 0);
  if (able.length === 0) return null;
  const { oneFace } = ship.guns;
  const kinds = [...new Set(able.flatMap((from) => ammunitionFor(rules, ship, from)))];
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say('ammunition')}</Button>
      {open && (
        <Sheet
          title={say('loadTitle', { ship: narrator.nameOf(ship.id) })}
          unsaved={false}
          onClose={close}
          actions={
            <Button kind="primary" onClick={close}>
              {say('loaded')}
            </Button>
          }
        >
          <div class="stack">
            <p class="muted">{say('loadWhen')}</p>
            {(oneFace ? able.slice(0, 1) : able).map((from) => {
              const { now, next } = loadOf(ship, from);
              const name = oneFace ? say('everyFace') : positionName(language, from, ship.kind === 'fort');
              return (
                <fieldset key={from} class="field">
                  <legend>
                    {say('loadNow', { position: name, ammunition: ammunitionName(language, rules, now) })}
                  </legend>
                  <AmmunitionChips
                    narrator={narrator}
                    firer={ship}
                    from={from}
                    label={name}
                    value={next}
                    onChange={(ammunition = BALL) =>
                      ammunition !== next &&
                      controls.give([{ type: 'load', ship: ship.id, from, ammunition }])
                    }
                  />
                </fieldset>
              );
            })}
            <dl class="ship-reminders">
              {kinds.map((kind) => (
                <div key={kind.id}>
                  <dt>
                    {ammunitionName(language, rules, kind.id)}
                    <RulesMark narrator={narrator} rules={[`ammunition.${kind.id}`]} />:
                  </dt>{' '}
                  <dd>{describeAmmunition(narrator, kind)}.</dd>
                </div>
              ))}
            </dl>
            <StandingLegend standings={kinds.map(({ standing }) => standing)} />
          </div>
        </Sheet>
      )}
    </>
  );
}
