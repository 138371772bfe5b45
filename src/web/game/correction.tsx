import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../battle/decide.js';
import { EFFECTS } from '../../battle/events.js';
import type { Correction, UmpireOrder } from '../../battle/orders.js';
import { WIND_POINT } from '../../battle/setup.js';
import type { Battle } from '../../battle/state.js';
import { powerOf } from '../../rules/hooks.js';
import { LIMITS } from '../../rules/limits.js';
import { ONE_OFFS, type Ship } from '../../rules/ship.js';
import { CREWS, POSITIONS, SAILS, STATUSES } from '../../rules/terms.js';
import { battleTerms, type BattleNarrator } from '../../text/battle/narrator.js';
import { orderName } from '../../text/battle/orders.js';
import { explainOrderRefusal } from '../../text/battle/refusals.js';
import { cardWords } from '../../text/screens/card.js';
import { correctionSheetWords } from '../../text/screens/correction.js';
import { terms, WINDS } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';
import { Button, IconButton } from '../ui/button.js';
import { NumberField, Select, optionsOf, Segmented, Toggle, type Option } from '../ui/fields.js';
import { ICONS } from '../ui/icon.js';
import { Sheet } from '../ui/sheet.js';
import type { Orders } from './orders.js';
import { firingName } from './ship-glyphs.js';

interface UmpireProps {
  narrator: BattleNarrator;
  battle: Battle;
  give: Orders['give'];
  onClose: () => void;
}

/** `order` is null while nothing has been changed. */
function UmpireSheet(
  props: UmpireProps & { title: string; order: UmpireOrder | null; children: ComponentChildren },
): JSX.Element {
  const { narrator, battle, order, onClose } = props;
  const say = correctionSheetWords(narrator.language);
  const refusal = order && refusalOf(battle, order);
  const apply = (): void => {
    onClose();
    if (order !== null) void props.give(order);
  };
  return (
    <Sheet
      title={props.title}
      onClose={onClose}
      actions={
        <>
          {order && refusal ? (
            <p class="notice bad" role="alert">
              {explainOrderRefusal(narrator, battle, order, refusal)}
            </p>
          ) : (
            <Button onClick={onClose}>{say('cancel')}</Button>
          )}
          <Button kind="primary" disabled={order === null || refusal !== null} onClick={apply}>
            {say('apply')}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p class="muted">{say('why')}</p>
        {props.children}
      </div>
    </Sheet>
  );
}

function Switches({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="columns switches">{children}</div>
    </fieldset>
  );
}

function toggled<T>(list: readonly T[], item: T, on: boolean): T[] {
  return on ? [...list, item] : list.filter((each) => each !== item);
}

/** The umpire's hand on any value of a ship. */
export function CorrectionSheet({ ship, ...props }: UmpireProps & { ship: Ship }): JSX.Element {
  const { narrator, battle } = props;
  const { language } = narrator;
  const say = correctionSheetWords(language);
  const term = terms(language);
  const [changes, setChanges] = useState<Correction>({});
  const [release, setRelease] = useState(false);
  const now = { ...ship, ...changes };
  const change = (more: Correction): void => setChanges((earlier) => ({ ...earlier, ...more }));
  const number = (key: 'points' | 'break' | 'x' | 'y' | 'heading', max: number): JSX.Element => (
    <NumberField
      label={say(key)}
      value={now[key]}
      min={0}
      max={max}
      whole={key === 'points' || key === 'break'}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const step = (label: 'less' | 'more', by: number): JSX.Element => (
    <IconButton
      kind="plain"
      repeats
      icon={by < 0 ? ICONS.minus : ICONS.plus}
      label={say(label)}
      onClick={() => change({ points: Math.max(0, now.points + by) })}
    />
  );
  const flag = (key: (typeof EFFECTS)[number] | 'ceasedFire' | 'fought', label: string): JSX.Element => (
    <Toggle key={key} label={label} value={now[key]} onChange={(on) => change({ [key]: on })} />
  );
  const oneOffs = ONE_OFFS.filter((oneOff) => powerOf(battle.rules, ship, oneOff) !== null);
  const changed = release || Object.keys(changes).length > 0;
  return (
    <UmpireSheet
      {...props}
      title={say('title', { ship: narrator.nameOf(ship.id) })}
      order={changed ? { type: 'correct', ship: ship.id, changes, ...(release && { release }) } : null}
    >
      <div class="correction-points">
        {number('points', LIMITS.points)}
        {step('less', -1)}
        {step('more', 1)}
        {number('break', LIMITS.points)}
      </div>
      {battle.setup.mode === 'chart' && (
        <div class="columns" style={{ '--column': '6rem' }}>
          {number('x', battle.setup.width)}
          {number('y', battle.setup.height)}
          {number('heading', 360)}
        </div>
      )}
      {ship.kind !== 'fort' && (
        <Segmented
          label={say('sails')}
          value={now.sails}
          options={optionsOf(SAILS, (each) => cardWords(language)(`sails.${each}`))}
          onChange={(sails) => change({ sails })}
        />
      )}
      <div class="columns">
        <Select
          label={say('crew')}
          value={now.crew}
          options={optionsOf(CREWS, (each) => term(`crew.${each}`))}
          onChange={(crew) => change({ crew })}
        />
        <Select
          label={say('status')}
          value={now.status}
          options={optionsOf(STATUSES, (each) => term(`status.${each}`))}
          onChange={(status) => change({ status })}
        />
      </div>
      <Switches label={say('fired')}>
        {[...POSITIONS, 'muskets' as const].map((what) => (
          <Toggle
            key={what}
            label={firingName(language, what)}
            value={now.fired.includes(what)}
            onChange={(on) => change({ fired: toggled(now.fired, what, on) })}
          />
        ))}
        {flag('ceasedFire', cardWords(language)('ceasedFire'))}
      </Switches>
      <Switches label={say('effects')}>
        {EFFECTS.map((effect) => flag(effect, battleTerms(language)(`effect.${effect}`)))}
        {(ship.fought || ship.grappled.length > 0) && flag('fought', say('fought'))}
        {ship.grappled.length > 0 && <Toggle label={say('release')} value={release} onChange={setRelease} />}
      </Switches>
      {oneOffs.length > 0 && (
        <Switches label={say('spent')}>
          {oneOffs.map((oneOff) => (
            <Toggle
              key={oneOff}
              label={battleTerms(language)(`oneOff.${oneOff}`)}
              value={now.spent.includes(oneOff)}
              onChange={(on) => change({ spent: toggled(now.spent, oneOff, on) })}
            />
          ))}
        </Switches>
      )}
    </UmpireSheet>
  );
}

export function windOptions(language: Language): Option<number>[] {
  return WINDS.map((point, index) => ({
    value: index * WIND_POINT,
    label: terms(language)(`wind.${point}`),
  }));
}

/** The umpire's hand on the wind and the turn. */
export function AdjustSheet(props: UmpireProps): JSX.Element {
  const { narrator, battle } = props;
  const say = correctionSheetWords(narrator.language);
  const [wind, setWind] = useState(battle.wind);
  const [turn, setTurn] = useState(battle.turn);
  const order = { type: 'adjust', wind, turn } as const;
  return (
    <UmpireSheet
      {...props}
      title={orderName(narrator, order)}
      order={wind === battle.wind && turn === battle.turn ? null : order}
    >
      <div class="columns">
        <Select
          label={say('wind')}
          value={wind}
          options={windOptions(narrator.language)}
          onChange={setWind}
        />
        {battle.turn > 0 && (
          <NumberField
            label={say('turn')}
            value={turn}
            min={1}
            max={battle.setup.lastTurn ?? LIMITS.orders}
            onChange={setTurn}
          />
        )}
      </div>
    </UmpireSheet>
  );
}
