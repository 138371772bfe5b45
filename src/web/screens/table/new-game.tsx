import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refit, withFlag, type Refit } from '../../../rules/fleet-ship.js';
import { EMPTY_FLEET, knownNation, type Fleet, type FleetShip } from '../../../rules/fleet.js';
import type { Ruleset } from '../../../rules/ruleset.js';
import { CREWS } from '../../../rules/terms.js';
import { sideName } from '../../../text/battle/narrator.js';
import { fittingNames } from '../../../text/fleet/fleet.js';
import { nationLabel } from '../../../text/rules/names.js';
import { tableSetupWords } from '../../../text/screens/table-setup.js';
import { classNames, terms } from '../../../text/terms.js';
import { Fittings } from '../../fleets/fittings.js';
import { findFleet } from '../../fleets/store.js';
import { AllyField } from '../../game/ally-field.js';
import { windOptions } from '../../game/correction.js';
import { keepGame } from '../../game/local-session.js';
import { gamePath } from '../../game/names.js';
import { SideMark } from '../../game/side-mark.js';
import { freshSeed } from '../../rolling.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { useStore } from '../../store.js';
import { Button, IconButton } from '../../ui/button.js';
import { keyOnScreen, useDraft } from '../../ui/draft.js';
import { optionsOf, Select, TextField } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
import { Sheet } from '../../ui/sheet.js';
import {
  EMPTY_SETUP,
  SIDE_COLOURS,
  sideIds,
  startGame,
  whyNotStart,
  withFleet,
  withoutSide,
  withSide,
} from './setup.js';
import { ShipPicker, tallyOf } from './ship-picker.js';

const LAST_TURNS = [null, ...Array.from({ length: 30 }, (_, index) => index + 1)];

interface ShipRowProps {
  ruleset: Ruleset;
  side: Fleet;
  ship: FleetShip;
  /** With nothing, to remove her. */
  onChange: (...ships: FleetShip[]) => void;
}

function ShipRow({ ruleset, side, ship, onChange }: ShipRowProps): JSX.Element {
  const { language } = useSettings();
  const say = tableSetupWords(language);
  const [fitting, setFitting] = useState(false);
  const fit = (change: Refit): void => onChange(refit(ruleset.rules, ship, change, side));
  const title = say('fittings', { ship: ship.name });
  const fitted = fittingNames(language, ruleset.rules, { ...ship, crew: 'regular' });
  return (
    <li>
      <TextField
        label={ship.class === null ? ship.type || say('name') : classNames(language)(ship.class)}
        value={ship.name}
        onChange={(name) => onChange({ ...ship, name })}
      />
      <Select
        label={say('crew', { ship: ship.name })}
        unlabelled
        value={ship.crew}
        options={optionsOf(CREWS, (crew) => terms(language)(`crew.${crew}`))}
        onChange={(crew) => fit({ crew })}
      />
      <IconButton icon={ICONS.edit} label={title} onClick={() => setFitting(true)} />
      <IconButton icon={ICONS.remove} label={say('remove', { ship: ship.name })} onClick={() => onChange()} />
      {fitted.length > 0 && <small>{fitted.join(', ')}</small>}
      {fitting && (
        <Sheet
          title={title}
          onClose={() => setFitting(false)}
          savesAtOnce
          actions={
            <Button kind="primary" onClick={() => setFitting(false)}>
              {say('done')}
            </Button>
          }
        >
          <Fittings ruleset={ruleset} fleet={side} ship={ship} onFit={fit} />
        </Sheet>
      )}
    </li>
  );
}

/** `fleet` is the id of a saved fleet for the first side. */
export function NewGame({ fleet }: { fleet: string | null }): JSX.Element {
  const { language } = useSettings();
  const say = tableSetupWords(language);
  const ruleset = useStore(rulesetInForce);
  const { rules } = ruleset;
  const [saved] = useState(() => (fleet === null ? null : findFleet(fleet)));
  const [setup, setSetup, discard] = useDraft(keyOnScreen('new-game', saved?.changed), () =>
    saved ? withFleet(EMPTY_SETUP, 0, saved.fleet, language) : EMPTY_SETUP,
  );
  const [picking, setPicking] = useState<number | null>(null);
  const [starting, setStarting] = useState(false);
  const names = sideIds(setup).map((side) => sideName(language, side));
  const obstacle = whyNotStart(language, setup);
  const start = (): void => {
    setStarting(true);
    void keepGame(startGame(ruleset, setup, freshSeed())).then((id) => {
      discard();
      navigate(gamePath('table', id), { replace: true });
    });
  };
  const sideCard = (side: Fleet, index: number): JSX.Element => {
    const name = names[index] ?? '';
    const change = (more: Partial<Fleet>): void =>
      setSetup((now) => withSide(now, index, (each) => ({ ...each, ...more })));
    return (
      <section key={index} class="card stack new-game-side">
        <div class="new-game-head">
          <SideMark
            ships={SIDE_COLOURS.map((colour) => ({ side: colour }))}
            side={SIDE_COLOURS[index] ?? ''}
          />
          <TextField
            label={say('side', { number: index + 1 })}
            unlabelled
            optional
            value={name}
            problem={(text) =>
              names.toSpliced(index, 1).includes(text) ? say('sameName', { side: text }) : null
            }
            onChange={(text) => change({ name: text })}
          />
          {rules.nationalRules && (
            <Select
              label={say('nation')}
              unlabelled
              value={side.nationalRules ? knownNation(side.nation, rules) : null}
              options={optionsOf([null, ...rules.definitions.nations.map(({ id }) => id)], (each) =>
                each === null ? say('noNation') : nationLabel(language, rules, each),
              )}
              onChange={(nation) =>
                change(withFlag(rules, side, { nation: nation ?? '', nationalRules: true }))
              }
            />
          )}
          {setup.sides.length > 2 && (
            <IconButton
              icon={ICONS.close}
              label={say('removeSide', { side: name })}
              onClick={() => setSetup(withoutSide(setup, index))}
            />
          )}
        </div>
        {side.ships.length > 0 && (
          <ul class="new-game-ships">
            {side.ships.map((ship, at) => (
              <ShipRow
                key={at}
                ruleset={ruleset}
                side={side}
                ship={ship}
                onChange={(...ships) => change({ ships: side.ships.toSpliced(at, 1, ...ships) })}
              />
            ))}
          </ul>
        )}
        <div class="row">
          <Button icon={ICONS.plus} onClick={() => setPicking(index)}>
            {say('addShips')}
          </Button>
          {side.ships.length > 0 && <span class="muted">{tallyOf(language, side)}</span>}
        </div>
        <AllyField
          side={index}
          sides={[...setup.sides.keys()]}
          alliances={setup.alliances}
          nameOf={(at) => names[at] ?? ''}
          onChange={(alliances) => setSetup((now) => ({ ...now, alliances }))}
        />
        {picking === index && (
          <ShipPicker
            rules={rules}
            name={name}
            side={side}
            onAdd={(ships) => setSetup((now) => withFleet(now, index, ships, language))}
            onClose={() => setPicking(null)}
          />
        )}
      </section>
    );
  };
  return (
    <div class="page stack new-game">
      <h2>{say('newGame')}</h2>
      {fleet !== null && saved === null && <p class="notice">{say('noFleet')}</p>}
      <div
        class="new-game-sides"
        onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      >
        {setup.sides.map(sideCard)}
      </div>
      {setup.sides.length < SIDE_COLOURS.length && (
        <div>
          <Button
            kind="quiet"
            icon={ICONS.plus}
            onClick={() => setSetup({ ...setup, sides: [...setup.sides, EMPTY_FLEET] })}
          >
            {say('addSide')}
          </Button>
        </div>
      )}
      <div class="columns">
        <Select
          label={say('wind')}
          value={setup.wind}
          options={windOptions(language)}
          onChange={(wind) => setSetup({ ...setup, wind })}
        />
        <Select
          label={say('lastTurn')}
          value={setup.lastTurn}
          options={optionsOf(LAST_TURNS, (turn) => (turn === null ? say('noLastTurn') : String(turn)))}
          onChange={(lastTurn) => setSetup({ ...setup, lastTurn })}
        />
      </div>
      <div class="new-game-foot">
        <p class="muted" role="status">
          {obstacle ?? (ruleset.name && say('rules', { name: ruleset.name }))}
        </p>
        <Button kind="primary" disabled={obstacle !== null || starting} onClick={start}>
          {say('start')}
        </Button>
      </div>
    </div>
  );
}
