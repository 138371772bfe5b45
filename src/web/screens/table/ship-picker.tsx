import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumOfCosts } from '../../../rules/fleet-cost.js';
import { EMPTY_FLEET, type Fleet } from '../../../rules/fleet.js';
import type { Rules } from '../../../rules/ruleset.js';
import { formatNumber } from '../../../text/figures.js';
import { tableSetupWords } from '../../../text/screens/table-setup.js';
import type { Language } from '../../../text/wording.js';
import { countAlike, shipChoices, type ShipChoice } from '../../fleets/ship-choices.js';
import { useFleets } from '../../fleets/store.js';
import { useSettings } from '../../settings.js';
import { Button } from '../../ui/button.js';
import { Sheet } from '../../ui/sheet.js';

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
  const groups = useMemo(
    () => shipChoices(language, rules, side),
    [language, rules, side.nation, side.nationalRules],
  );
  const button = (choice: ShipChoice, at: number): JSX.Element => {
    const { label, ship } = choice;
    const count = countAlike(side.ships, choice);
    return (
      <Button key={at} repeats={ship.name === ''} onClick={() => onAdd({ ...EMPTY_FLEET, ships: [ship] })}>
        <span>
          {label} <small>{say('cost', { cost: ship.cost })}</small>
        </span>
        {count > 0 && <b>{count}</b>}
      </Button>
    );
  };
  return (
    <Sheet
      title={say('shipsFor', { side: name })}
      onClose={onClose}
      savesAtOnce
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
        {groups.map(({ group, choices }) =>
          group === 'famous' ? (
            <details key={group} class="fold">
              <summary>{say('group.famous')}</summary>
              <div class="picker">{choices.map(button)}</div>
            </details>
          ) : (
            <section key={group} class="stack">
              <h3 class="ruled">{say(`group.${group}`)}</h3>
              <div class="picker">{choices.map(button)}</div>
            </section>
          ),
        )}
      </div>
    </Sheet>
  );
}
