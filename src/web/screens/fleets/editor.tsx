import './editor.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FleetShip } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';
import { fleetName, fleetShipName, warningTexts } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { changeFleet, copyFleet, type SavedFleet } from '../../fleets/store.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { navigate } from '../../shell/router.js';
import { useStore } from '../../store.js';
import { Button } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import { toast } from '../../ui/toast.js';
import { ImportReport } from './import-report.js';
import { withoutShip, withShipAt, type Edit } from './edits.js';
import { deleteWithUndo } from './fleet-list.js';
import { FLEET_ICONS } from './icons.js';
import { FleetDetails } from './fleet-details.js';
import { LinkButton, RunningCost, UndoNotice } from './parts.js';
import { Share } from './share.js';
import { ShipRow } from './ship-row.js';
import { ShipSheet } from './ship-sheet.js';
import { ClassPicker } from './class-picker.js';

function Actions({ saved: { id, fleet }, onShare }: { saved: SavedFleet; onShare: () => void }): JSX.Element {
  const { language } = useSettings();
  const say = fleetsWords(language);
  const copy = (): void => {
    const room = LIMITS.nameLength - say('copyOf', { name: '' }).length;
    const made = copyFleet(id, say('copyOf', { name: fleetName(language, fleet).slice(0, room) }));
    if (made) navigate(`fleets/${made.id}`);
    toast(say('copied'));
  };
  return (
    <div class="fleet-actions" role="group" aria-label={say('actions')}>
      {fleet.ships.length > 0 && (
        <>
          <LinkButton to={`scenarios/new?fleet=${id}`} icon={FLEET_ICONS.battle}>
            {say('battle')}
          </LinkButton>
          <LinkButton to={`fleets/${id}/cards`} icon={FLEET_ICONS.print}>
            {say('cards')}
          </LinkButton>
          <Button icon={ICONS.link} onClick={onShare}>
            {say('share')}
          </Button>
          <Button icon={FLEET_ICONS.copy} onClick={copy}>
            {say('copy')}
          </Button>
        </>
      )}
      <Button kind="danger" icon={ICONS.remove} onClick={() => deleteWithUndo(id)}>
        {say('delete')}
      </Button>
    </div>
  );
}

export function Editor({ saved }: { saved: SavedFleet }): JSX.Element {
  const { language } = useSettings();
  const say = fleetsWords(language);
  const { rules } = useStore(rulesetInForce);
  const { id, fleet, kept } = saved;
  /** A sheet, or the place of the ship whose sheet it is. */
  const [open, setOpen] = useState<'classes' | 'share' | number | null>(null);
  const [removed, setRemoved] = useState<{ ship: FleetShip; at: number } | null>(null);
  const edit: Edit = (change) => changeFleet(id, change);
  const close = (): void => setOpen(null);
  const remove = (at: number, ship: FleetShip): void => {
    edit((now) => withoutShip(now, at));
    setRemoved({ ship, at });
    close();
  };
  const putBack = ({ at, ship }: { ship: FleetShip; at: number }): void => {
    edit((now) => withShipAt(now, at, ship));
    setRemoved(null);
  };
  const rows = fleet.ships.map((ship, at) => <ShipRow key={at} ship={ship} onOpen={() => setOpen(at)} />);
  if (removed) {
    const name = fleetShipName(language, removed.ship);
    rows.splice(removed.at, 0, <UndoNotice key="undo" name={name} onUndo={() => putBack(removed)} />);
  }
  const empty = fleet.ships.length === 0;
  return (
    <div class="fleet-editor">
      <div class="fleet-columns">
        <div class="stack fleet-top">
          <LinkButton to="fleets" kind="quiet fleet-back" icon={FLEET_ICONS.back}>
            {say('all')}
          </LinkButton>
          {!kept && (
            <p class="notice bad" role="alert">
              {say('notKept')}
            </p>
          )}
          <ImportReport id={id} />
        </div>
        <div class="stack fleet-side">
          <FleetDetails fleet={fleet} edit={edit} />
          <Actions saved={saved} onShare={() => setOpen('share')} />
        </div>
        <section class="stack" aria-label={say('ships')}>
          <h2 class="ruled">{say('ships')}</h2>
          {warningTexts(language, rules, fleet).map((text, at) => (
            <p key={at} class="notice">
              {text}
            </p>
          ))}
          {empty && <p>{say('noShips')}</p>}
          {rows.length > 0 && <div class="fleet-grid">{rows}</div>}
          <p class="muted">{say('source')}</p>
        </section>
      </div>
      <div class="fleet-bar">
        <RunningCost fleet={fleet} />
        <Button kind={empty ? 'primary' : 'plain'} icon={ICONS.plus} onClick={() => setOpen('classes')}>
          {say('add')}
        </Button>
        {!empty && (
          <LinkButton to={`table/new?fleet=${id}`} kind="primary">
            {say('play')}
          </LinkButton>
        )}
      </div>
      {open === 'classes' && <ClassPicker fleet={fleet} edit={edit} onOpen={setOpen} onClose={close} />}
      {open === 'share' && <Share fleet={fleet} onClose={close} />}
      {typeof open === 'number' && (
        <ShipSheet fleet={fleet} at={open} edit={edit} onOpen={setOpen} onRemove={remove} onClose={close} />
      )}
    </div>
  );
}
