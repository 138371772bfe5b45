import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findClasses } from '../../../files/fleet/spoken-classes.js';
import { SHIP_CLASSES, type ShipClass } from '../../../rules/classes.js';
import { makeFleetShip, type FleetShipSpec } from '../../../rules/fleet-ship.js';
import { profileOf, type Fleet } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';
import { costText, fleetWords, gunsText } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { classNames } from '../../../text/terms.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/fields.js';
import { Sheet } from '../../ui/sheet.js';
import { freeName, PATTERN, withShipAt, type Edit } from './edits.js';
import { FLEET_ICONS } from './icons.js';
import { Portrait, CostAndDone } from './parts.js';

const GROUPS = ['rated', 'ship', 'merchant', 'fort'] as const;
const groupOf = ({ id, kind }: ShipClass): (typeof GROUPS)[number] => (id.includes('-rate') ? 'rated' : kind);
const BY_COST = [...SHIP_CLASSES].sort((a, b) => b.cost - a.cost);

interface ClassPickerProps {
  fleet: Fleet;
  edit: Edit;
  onOpen: (at: number) => void;
  onClose: () => void;
}

/** The classes. It stays open, so that a whole fleet is a tap for each ship. */
export function ClassPicker({ fleet, edit, onOpen, onClose }: ClassPickerProps): JSX.Element {
  const { language } = useSettings();
  const [say, nameOf] = [fleetsWords(language), classNames(language)];
  const [sought, setSought] = useState('');
  const matches = findClasses(sought);
  const found = BY_COST.filter(({ id }) => matches.includes(id));
  const full = fleet.ships.length >= LIMITS.ships;
  const add = (name: string, ship: FleetShipSpec): void =>
    edit((now) =>
      withShipAt(
        now,
        now.ships.length,
        makeFleetShip(rulesetInForce.get().rules, { ...ship, name: freeName(now, name) }),
      ),
    );
  const addOwn = (): void => {
    add(fleetWords(language)('ownDesign'), { ...profileOf(PATTERN), hullCost: PATTERN.cost });
    onOpen(fleet.ships.length);
  };
  return (
    <Sheet title={say('add')} onClose={onClose} actions={<CostAndDone fleet={fleet} onDone={onClose} />}>
      <div class="stack fleet-classes">
        <div class="columns">
          <TextField label={say('search')} optional value={sought} onChange={setSought} />
          <Button icon={FLEET_ICONS.edit} disabled={full} onClick={addOwn}>
            {say('own')}
          </Button>
        </div>
        {full && <p class="notice">{say('full', { most: LIMITS.ships })}</p>}
        {found.length === 0 && <p>{say('noMatch')}</p>}
        {GROUPS.filter((group) => found.some((each) => groupOf(each) === group)).map((group) => (
          <div key={group}>
            <h3 class="ruled">{say(`group.${group}`)}</h3>
            {found
              .filter((each) => groupOf(each) === group)
              .map((each) => {
                const count = fleet.ships.filter((ship) => ship.class === each.id).length;
                return (
                  <button
                    key={each.id}
                    type="button"
                    class="fleet-class"
                    data-repeats
                    disabled={full}
                    onClick={() => add(nameOf(each.id), { class: each.id })}
                  >
                    <Portrait ship={each} />
                    <span>
                      <b>{nameOf(each.id)}</b> {count > 0 && <span class="fleet-count">×{count}</span>}{' '}
                      <small>{say('brief', { size: each.size, points: each.points })}</small>{' '}
                      <small>{gunsText(language, each)}</small>
                    </span>
                    <strong>{costText(language, each.cost)}</strong>
                  </button>
                );
              })}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
