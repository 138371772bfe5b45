import type { JSX } from 'preact';
import { SHIP_CLASSES, type ClassId } from '../../../rules/classes.js';
import { makeFleetShip } from '../../../rules/fleet-ship.js';
import { EMPTY_FLEET, type Fleet } from '../../../rules/fleet.js';
import { sideName } from '../../../text/battle/narrator.js';
import { fleetName, fleetWords } from '../../../text/fleet/fleet.js';
import { scenariosWords } from '../../../text/screens/scenarios.js';
import { classNames } from '../../../text/terms.js';
import { useFleets } from '../../fleets/store.js';
import { withFleet } from '../../scenarios/edits.js';
import { useSettings } from '../../settings.js';
import { hrefOf } from '../../shell/router.js';
import { Button } from '../../ui/button.js';
import { useDraft } from '../../ui/draft.js';
import { NumberField, optionsOf, Select } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import type { Drafting } from './drafting.js';

const MOST_AT_ONCE = 50;

interface AddShipsProps {
  drafting: Drafting;
  side: string;
  onClose: () => void;
}

/** Finds ships for a side: a saved fleet, or so many of a class. */
export function AddShips({ drafting: { setup, rules, edit }, side, onClose }: AddShipsProps): JSX.Element {
  const { language } = useSettings();
  const say = scenariosWords(language);
  const fleets = useFleets().filter(({ fleet }) => fleet.ships.length > 0);
  const [kind, setKind, discardKind] = useDraft<ClassId>('scenarios.class', '5th-rate');
  const [count, setCount, discardCount] = useDraft('scenarios.count', 1);
  const join = (fleet: Fleet): void => {
    edit((now) => withFleet(rules, now, side, fleet));
    discardKind();
    discardCount();
    onClose();
  };
  const ofClass = (): Fleet => {
    const ships = [];
    for (let number = 1; ships.length < count; number++) {
      const name = `${classNames(language)(kind)} ${number}`;
      if (!setup.ships.some((ship) => ship.name === name))
        ships.push(makeFleetShip(rules, { class: kind, name }));
    }
    return { ...EMPTY_FLEET, ships };
  };
  const classes = optionsOf(
    SHIP_CLASSES.map(({ id }) => id),
    classNames(language),
  ).sort((a, b) => a.label.localeCompare(b.label, language));
  return (
    <Sheet title={say('shipsFor', { side: sideName(language, side) })} onClose={onClose}>
      <div class="stack">
        <h3 class="ruled">{say('fromFleet')}</h3>
        {fleets.map(({ id, fleet }) => (
          <Button key={id} class="draft-fleet" onClick={() => join(fleet)}>
            <b>{fleetName(language, fleet)}</b> {fleetWords(language)('ships', { count: fleet.ships.length })}
          </Button>
        ))}
        {fleets.length === 0 && (
          <p class="muted">
            {say('noFleets')} <a href={hrefOf('fleets')}>{say('toFleets')}</a>
          </p>
        )}
        <h3 class="ruled">{say('fromClass')}</h3>
        <div class="columns draft-wide-first">
          <Select label={say('class')} value={kind} options={classes} onChange={setKind} />
          <NumberField label={say('howMany')} value={count} min={1} max={MOST_AT_ONCE} onChange={setCount} />
        </div>
        <Button icon={ICONS.plus} onClick={() => join(ofClass())}>
          {say('addCount', { count })}
        </Button>
      </div>
    </Sheet>
  );
}
