import type { JSX } from 'preact';
import { SHIP_CLASSES, type ShipClass } from '../../../rules/classes.js';
import { sumOfCosts } from '../../../rules/fleet-cost.js';
import type { Fleet } from '../../../rules/fleet.js';
import type { Rules } from '../../../rules/ruleset.js';
import { formatNumber } from '../../../text/figures.js';
import { tableSetupWords } from '../../../text/screens/table-setup.js';
import { classNames } from '../../../text/terms.js';
import type { Language } from '../../../text/wording.js';
import { useFleets } from '../../fleets/store.js';
import { useSettings } from '../../settings.js';
import { Button } from '../../ui/button.js';
import { Sheet } from '../../ui/sheet.js';
import { fleetOfOne } from './setup.js';

const GROUPS = ['rated', 'ship', 'merchant', 'fort'] as const;
const DEAREST_FIRST = SHIP_CLASSES.toSorted((a, b) => b.cost - a.cost);

function groupOf({ id, kind }: ShipClass): (typeof GROUPS)[number] {
  return id.includes('-rate') ? 'rated' : kind;
}

export function tallyOf(language: Language, { ships, extraCost }: Fleet): string {
  const cost = sumOfCosts([extraCost, ...ships.map((ship) => ship.cost)]);
  return tableSetupWords(language)('tally', { count: ships.length, cost: formatNumber(language, cost) });
}

interface ShipPickerProps {
  rules: Rules;
  name: string;
  side: Fleet;
  onAdd: (ships: Fleet) => void;
  onClose: () => void;
}

/** Each tap on a class adds a ship, and the sheet stays open for the next. */
export function ShipPicker({ rules, name, side, onAdd, onClose }: ShipPickerProps): JSX.Element {
  const { language } = useSettings();
  const say = tableSetupWords(language);
  const fleets = useFleets().filter(({ fleet }) => fleet.ships.length > 0);
  return (
    <Sheet
      title={say('shipsFor', { side: name })}
      onClose={onClose}
      unsaved={false}
      actions={
        <>
          <p class="picker-tally" role="status">
            {tallyOf(language, side)}
          </p>
          <Button kind="primary" onClick={onClose}>
            {say('done')}
          </Button>
        </>
      }
    >
      <div class="stack">
        {fleets.length > 0 && (
          <>
            <h3 class="ruled">{say('fleets')}</h3>
            <div class="picker">
              {fleets.map(({ id, fleet }) => (
                <Button
                  key={id}
                  onClick={() => {
                    onAdd(fleet);
                    onClose();
                  }}
                >
                  <span>
                    {fleet.name || say('unnamedFleet')} <small>{tallyOf(language, fleet)}</small>
                  </span>
                </Button>
              ))}
            </div>
          </>
        )}
        {GROUPS.map((group) => (
          <section key={group} class="stack">
            <h3 class="ruled">{say(`group.${group}`)}</h3>
            <div class="picker">
              {DEAREST_FIRST.filter((each) => groupOf(each) === group).map(({ id, cost }) => {
                const count = side.ships.filter((ship) => ship.class === id).length;
                return (
                  <Button key={id} repeats onClick={() => onAdd(fleetOfOne(rules, id))}>
                    <span>
                      {classNames(language)(id)} <small>{say('cost', { cost })}</small>
                    </span>
                    {count > 0 && <b>{count}</b>}
                  </Button>
                );
              })}
            </div>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
