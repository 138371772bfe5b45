// What a ship is and has: her class, her upgrades and abilities, and her own figures.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { makeFleetShip } from '../../../rules/fleet-ship.js';
import { EMPTY_FLEET, profileOf, type FleetShip } from '../../../rules/fleet.js';
import type { Ship } from '../../../rules/ship.js';
import { describeAbility } from '../../../text/rules/describe.js';
import { abilityName } from '../../../text/rules/names.js';
import { tableTitles } from '../../../text/rules/rows.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import type { Narrator } from '../../../text/shot/summary.js';
import { Fittings } from '../../fleets/fittings.js';
import { ProfileFields } from '../../fleets/profile-fields.js';
import { shipChoices } from '../../fleets/ship-choices.js';
import { Toggle } from '../../ui/fields.js';
import { Pick } from '../../ui/pick.js';
import { withCard, withClass, withOutfit, type Outfit } from './fitting-out.js';
import { edit } from './situation-history.js';

interface ShipProps {
  narrator: Narrator;
  ship: Ship;
}

function isHull(ship: Ship, hull: FleetShip): boolean {
  const isFamous = hull.class === null && hull.ownClass === null;
  return (
    hull.class === ship.class &&
    hull.ownClass === ship.ownClass &&
    (!isFamous || hull.abilities.every((id) => ship.abilities.includes(id)))
  );
}

export function ClassField({ narrator: { language, ruleset }, ship }: ShipProps): JSX.Element {
  const say = gunneryWords(language);
  const groups = useMemo(
    () =>
      shipChoices(language, ruleset.rules, EMPTY_FLEET).map(({ group, choices }) => ({
        title: fleetsWords(language)(`group.${group}`),
        options: choices.map(({ label, ship: value }) => ({ label, value })),
      })),
    [language, ruleset],
  );
  const chosen =
    groups.flatMap(({ options }) => options).find(({ value }) => isHull(ship, value))?.value ?? null;
  const own = { title: '', options: chosen ? [] : [{ value: null, label: say('ownClass') }] };
  return (
    <Pick<FleetShip | null>
      labelled
      label={say('class')}
      groups={[own, ...groups]}
      value={chosen}
      onPick={(hull) => hull && edit((now) => withClass(now, ship.id, hull))}
    />
  );
}

export function OutfitFields({ narrator, ship }: ShipProps): JSX.Element {
  const { language, ruleset } = narrator;
  const { rules } = ruleset;
  const say = gunneryWords(language);
  const { id, upgrades, abilities, markers } = ship;
  const fit = (change: Outfit): void => edit((now) => withOutfit(now, id, change));
  const listed = makeFleetShip(rules, { ...ship, nation: ship.nation ?? '' });
  const held = [...abilities, ...upgrades, ...markers].map((each) => abilityName(language, rules, each));
  return (
    <div>
      <details class="fold">
        <summary>
          {say('outfit')} <small class="muted">{held.join(' · ')}</small>
        </summary>
        <Fittings
          key={id}
          ruleset={ruleset}
          fleet={{ ...EMPTY_FLEET, ships: [listed] }}
          ship={listed}
          onFit={(change) =>
            fit({ upgrades: change.upgrades ?? upgrades, abilities: change.abilities ?? abilities })
          }
        />
        <h3 class="ruled">{tableTitles(language)('markers')}</h3>
        {rules.definitions.markers.map(({ id: marker }) => (
          <Toggle
            key={marker}
            label={abilityName(language, rules, marker)}
            hint={describeAbility(narrator, marker)}
            value={markers.includes(marker)}
            onChange={(on) =>
              fit({ markers: on ? [...markers, marker] : markers.filter((each) => each !== marker) })
            }
          />
        ))}
      </details>
      <details class="fold">
        <summary>{say('card')}</summary>
        <ProfileFields
          key={id}
          profile={profileOf(ship)}
          onChange={(change) =>
            edit((now) => withCard(now, id, change), `${Object.keys(change).join()} ${id}`)
          }
        />
      </details>
    </div>
  );
}
