import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { EDGES, type Goal } from '../../../battle/setup.js';
import { DESCRIPTION_LENGTH, MOST_TURNS } from '../../../files/scenario.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { battleTerms, narratorOf } from '../../../text/battle/narrator.js';
import { explainGoal } from '../../../text/battle/report.js';
import { scenariosWords } from '../../../text/screens/scenarios.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSettings } from '../../settings.js';
import { useStore } from '../../store.js';
import { NumberField, optionsOf, Select, TextField, Toggle } from '../../ui/fields.js';
import { countChanges } from '../rules/differences.js';
import type { Drafting } from './drafting.js';

export function TermsTab({
  drafting: { scenario, setup, edit, revise },
}: {
  drafting: Drafting;
}): JSX.Element {
  const { language, unit } = useSettings();
  const say = scenariosWords(language);
  const inForce = useStore(rulesetInForce);
  const narrator = narratorOf(language, scenario, unit);
  const id = useId();
  // What is kept is trimmed, which would eat a space as it is typed.
  const [typed, setTyped] = useState<string | null>(null);
  const { goal } = setup;
  const setGoal = (to: Goal | null): void => edit((now) => ({ ...now, goal: to }));
  const runners = setup.ships.filter((ship) => ship.kind !== 'fort').map((ship) => ship.id);
  const [carried, house] = [countChanges(scenario.ruleset), countChanges(inForce)];
  return (
    <>
      <div class="columns draft-wide-first">
        <TextField
          label={say('name')}
          value={setup.name}
          onChange={(name) => edit((now) => ({ ...now, name }), 'name')}
        />
        <NumberField
          label={say('lastTurn')}
          value={setup.lastTurn ?? MOST_TURNS}
          min={1}
          max={MOST_TURNS}
          onChange={(lastTurn) => edit((now) => ({ ...now, lastTurn }), 'lastTurn')}
        />
      </div>
      <div class="columns">
        <Select<string | null>
          label={say('goalShip')}
          value={goal?.ship ?? null}
          options={[{ value: null, label: say('noGoal') }, ...optionsOf(runners, narrator.nameOf)]}
          onChange={(ship) => setGoal(ship === null ? null : { ship, edge: goal?.edge ?? 'east' })}
        />
        {goal && (
          <Select
            label={say('goalEdge')}
            value={goal.edge}
            options={optionsOf(EDGES, (each) => battleTerms(language)(`edge.${each}`))}
            onChange={(edge) => setGoal({ ...goal, edge })}
          />
        )}
      </div>
      <p class="muted">{explainGoal(narrator) ?? say('usualVictory')}</p>
      <div class="field">
        <label for={id}>{say('description')}</label>
        <textarea
          id={id}
          class="draft-description"
          rows={3}
          maxLength={DESCRIPTION_LENGTH}
          value={typed ?? scenario.description}
          onInput={({ currentTarget: { value: description } }) => {
            setTyped(description);
            revise((now) => ({ ...now, description }), 'description');
          }}
          onBlur={() => setTyped(null)}
        />
      </div>
      {carried + house > 0 && (
        <Toggle
          label={say('carryRules')}
          hint={say('carryAdvice', { count: carried || house })}
          value={carried > 0}
          onChange={(carry) =>
            revise((now) => ({ ...now, ruleset: carry && house > 0 ? inForce : DEFAULT_RULESET }))
          }
        />
      )}
    </>
  );
}
