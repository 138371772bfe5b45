import './profile-fields.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { anyOneFace, type Profile, type TurnAngle } from '../../rules/classes.js';
import { anyFaceGuns } from '../../rules/fleet.js';
import { gunCount, LETTERS, type Armament } from '../../rules/guns.js';
import { CARD_LIMITS, LIMITS } from '../../rules/limits.js';
import { KINDS, MOUNTS, RIGS, SIZES, type Weapon } from '../../rules/terms.js';
import { fleetWords, turnText } from '../../text/fleet/fleet.js';
import { fleetsWords } from '../../text/screens/fleets.js';
import { inline, terms } from '../../text/terms.js';
import { rulesetInForce } from '../ruleset-in-force.js';
import { useSay, useSettings } from '../settings.js';
import { NumberField, optionsOf, Segmented, Select, Toggle } from '../ui/fields.js';
import { withKind } from './kind.js';

const CARD_ORDER = Object.keys(LETTERS) as Weapon[];

function GunsTable({ guns, onChange }: { guns: Armament; onChange: (guns: Armament) => void }): JSX.Element {
  const [say, word, term] = [useSay(fleetsWords), useSay(fleetWords), useSay(terms)];
  const any = anyFaceGuns(guns);
  const rows = any ? (['any'] as const) : MOUNTS;
  return (
    <div class="fleet-guns" role="group" aria-label={say('guns')}>
      <span />
      {CARD_ORDER.map((weapon) => (
        <b key={weapon} aria-hidden="true">
          {LETTERS[weapon]}
        </b>
      ))}
      {rows.map((mount) => {
        const battery = guns[mount === 'any' ? 'bow' : mount];
        const change = (weapon: Weapon, count: number): void => {
          const changed = { ...battery, [weapon]: count };
          onChange(mount === 'any' ? anyOneFace(changed) : { ...guns, [mount]: changed });
        };
        return [
          <span key={mount}>{word(mount)}</span>,
          ...CARD_ORDER.map((weapon) => (
            <NumberField
              key={mount + weapon}
              unlabelled
              label={`${word(mount)}: ${inline(term(`weapon.${weapon}`))}`}
              value={battery[weapon]}
              min={0}
              max={LIMITS.dice - gunCount(battery) + battery[weapon]}
              onChange={(count) => change(weapon, count)}
            />
          )),
        ];
      })}
      <p class="muted">
        {CARD_ORDER.map((weapon) => `${LETTERS[weapon]}\u00a0${inline(term(`weapon.${weapon}`))}`).join(
          ' · ',
        )}
      </p>
    </div>
  );
}

interface ProfileFieldsProps {
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
}

/** Everything on her card, for a ship of one's own or a class that differs. */
export function ProfileFields({ profile: ship, onChange: set }: ProfileFieldsProps): JSX.Element {
  const { language } = useSettings();
  const [say, word, term] = [fleetsWords(language), fleetWords(language), terms(language)];
  const turns = [...new Set<TurnAngle>(['yellow', 'red', 'free', ship.turn])];
  const { guns } = ship;
  const most = LIMITS.points;
  // Her points are 1 and 12 on the way to 120, and one battery replaces three: neither may cost what she had.
  const chosenBreak = useRef<number | null>(null);
  const gunsByPosition = useRef<Armament | null>(null);
  const setPoints = (points: number): void => {
    chosenBreak.current ??= ship.break;
    set({ points, break: Math.min(chosenBreak.current, points) });
  };
  const setBreak = (value: number): void => {
    chosenBreak.current = null;
    set({ break: value });
  };
  const setOneFace = (on: boolean): void => {
    if (on) gunsByPosition.current = guns;
    set({ guns: on ? anyOneFace(guns.broadside) : (gunsByPosition.current ?? { ...guns, oneFace: false }) });
  };
  return (
    <div class="stack">
      <Segmented
        label={word('size')}
        value={ship.size}
        options={optionsOf(SIZES, String)}
        onChange={(size) => set({ size })}
      />
      <div class="columns">
        <NumberField label={word('points')} value={ship.points} min={1} max={most} onChange={setPoints} />
        <NumberField label={word('break')} value={ship.break} min={0} max={ship.points} onChange={setBreak} />
        {ship.kind !== 'fort' && (
          <>
            <NumberField
              label={word('knots')}
              value={ship.knots}
              min={0}
              max={CARD_LIMITS.knots}
              whole={false}
              onChange={(knots) => set({ knots })}
            />
            <Select
              label={word('turn')}
              value={ship.turn}
              options={optionsOf(turns, (turn) => turnText(language, rulesetInForce.get().rules, turn))}
              onChange={(turn) => set({ turn })}
            />
          </>
        )}
      </div>
      <GunsTable guns={guns} onChange={(changed) => set({ guns: changed })} />
      {(ship.kind === 'fort' || guns.oneFace) && (
        <Toggle label={say('oneFace')} value={guns.oneFace} onChange={setOneFace} />
      )}
      <div class="columns">
        <Select
          label={word('kind')}
          value={ship.kind}
          options={optionsOf(KINDS, (kind) => term(`kind.${kind}`))}
          onChange={(kind) => set(withKind(ship, kind))}
        />
        <Select
          label={word('rig')}
          value={ship.rig}
          options={optionsOf(RIGS, (rig) => term(`rig.${rig}`))}
          onChange={(rig) => set({ rig })}
        />
      </div>
    </div>
  );
}
