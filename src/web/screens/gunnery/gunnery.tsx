import './gunnery.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ruleOn } from '../../../gunnery/ruling.js';
import { findShip, shipById } from '../../../rules/ship.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import type { Camera } from '../../chart/viewport.js';
import { useNarrator } from '../../narrator.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useStore } from '../../store.js';
import { Button, IconButton } from '../../ui/button.js';
import { ChartLayout } from '../../ui/chart-layout.js';
import { DiceSheet } from '../../ui/dice-pad.js';
import { optionsOf, Tabs } from '../../ui/fields.js';
import { ICONS } from '../../ui/icon.js';
import { announce } from '../../ui/toast.js';
import { useUndoKeys } from '../../undo-keys.js';
import { Board } from './board.js';
import { nextStepOf, settle } from './next-step.js';
import { situationHistory, edit, followRules, redo, restored, undo } from './situation-history.js';
import { withNewShip, withoutShip } from './edits.js';
import { Orders, PositionChoice } from './orders.js';
import { Aftermath, Prospects } from './shot-details.js';
import { ShipsTab } from './ships-tab.js';
import { aimedShot } from './aimed-shot.js';
import { SituationTab } from './situation-tab.js';

const TABS = ['shot', 'ships', 'situation'] as const;
type Tab = (typeof TABS)[number];

function Gunnery(): JSX.Element {
  const { past, now, future } = useStore(situationHistory);
  const { situation, fired, ownRules, sheet } = now;
  const { ships, shot } = situation;
  useLayoutEffect(followRules, [useStore(rulesetInForce), situation.ruleset]);
  const narrator = useNarrator((fired?.before ?? situation).ruleset, (fired?.before ?? situation).ships);
  const say = gunneryWords(narrator.language);
  const sighting = useMemo(() => aimedShot(situation), [situation]);
  const camera = useRef<Camera>(null);
  const [tab, setTab] = useState<Tab>('shot');
  const [selected, select] = useState<string | null>(shot.by);
  const [typing, setTyping] = useState(false);
  useLayoutEffect(() => {
    setTab('shot');
    select(shot.by);
  }, [sheet]);

  useUndoKeys(undo, redo);

  const add = (): void => {
    edit(withNewShip);
    const ship = situationHistory.get().now.situation.ships.at(-1);
    if (!ship) return;
    select(ship.id);
    announce(say('added', { ship: ship.name }));
    requestAnimationFrame(() => camera.current?.fit());
  };
  const remove = (id: string): void => {
    if (ships.length > 1) announce(say('removed', { ship: narrator.nameOf(id) }));
    edit((current) => withoutShip(current, id));
  };
  const { prompt, detail, other, primary } = nextStepOf(narrator, now, sighting, selected, () =>
    setTyping(true),
  );
  const sound = sighting.misplaced.length === 0;
  const tabs: Record<Tab, JSX.Element> = {
    shot: (
      <>
        <PositionChoice narrator={narrator} situation={situation} />
        {Object.keys(situation.dice).length > 0 && <p class="notice">{say('givenDice')}</p>}
        {sound && sighting.ruling.ok && (
          <Prospects narrator={narrator} situation={situation} ruling={sighting.ruling} />
        )}
        <Orders narrator={narrator} situation={situation} ownRules={ownRules} />
      </>
    ),
    ships: (
      <ShipsTab
        narrator={narrator}
        situation={situation}
        ship={findShip(ships, selected ?? shot.by) ?? shipById(ships, shot.by)}
        onSelect={select}
        onAdd={add}
        onRemove={remove}
      />
    ),
    situation: <SituationTab situation={situation} sound={sound} />,
  };
  return (
    <>
      <ChartLayout
        chart={
          <>
            <Board
              narrator={narrator}
              step={now}
              sighting={sighting}
              selected={selected}
              cameraRef={camera}
              onSelect={select}
              onRemove={remove}
            />
            {past.length + future.length === 0 && <p class="first-hint">{say('hint')}</p>}
          </>
        }
        tools={
          <>
            <IconButton
              kind="plain"
              icon={ICONS.undo}
              label={say('undo')}
              disabled={past.length === 0}
              onClick={undo}
            />
            <IconButton
              kind="plain"
              icon={ICONS.redo}
              label={say('redo')}
              disabled={future.length === 0}
              onClick={redo}
            />
          </>
        }
        prompt={prompt}
        detail={detail}
        topic={fired ? 'fired' : tab}
        actions={[other, primary].map(({ label, icon, run }, index) => (
          <Button
            key={index}
            kind={index === 0 ? 'plain' : 'primary'}
            icon={icon}
            disabled={!run}
            onClick={() => run?.()}
          >
            {label}
          </Button>
        ))}
      >
        {fired ? (
          <Aftermath narrator={narrator} situation={fired.before} after={situation} ruling={fired.ruling} />
        ) : (
          <>
            <Tabs
              label={say('panel')}
              value={tab}
              options={optionsOf(TABS, (each) => say(`tab.${each}`))}
              onChange={setTab}
            />
            {tabs[tab]}
          </>
        )}
      </ChartLayout>
      {typing && (
        <DiceSheet
          run={(dice) => ruleOn(sighting.scene, shot, dice)}
          onDone={(ruling) => {
            setTyping(false);
            settle(ruling);
          }}
          onClose={() => setTyping(false)}
        />
      )}
    </>
  );
}

/** The screen, once the situation from last time is back on the desk. */
export const ready = restored.then(() => Gunnery);
