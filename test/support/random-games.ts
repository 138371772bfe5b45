import type { Setup } from '../../src/battle/setup.js';
import { seededDice } from '../../src/dice/seeded.js';
import { builtInSetup } from '../../src/files/scenarios.js';
import { amend, DEFAULT_RULESET, type Changes } from '../../src/rules/ruleset.js';
import { makeShip } from '../../src/rules/ship.js';
import { CREWS, NATIONS, UPGRADES } from '../../src/rules/terms.js';
import type { Match } from '../../src/simulation/game.js';

const setups = new Map<string, Setup>();

/** A built-in scenario under the default rules, between random captains unless told otherwise. */
export function matchOf(name: string, more: Partial<Match> = {}): Match {
  if (!setups.has(name)) setups.set(name, builtInSetup(name));
  return {
    ruleset: DEFAULT_RULESET,
    setup: setups.get(name),
    captains: ['random', 'random'],
    seed: 'test',
    ...more,
  };
}

export function withRules(match: Match, changes: Changes): Match {
  return { ...match, ruleset: amend(match.ruleset, changes) };
}

/** Each ship gets a crew, a nation and about a third of all upgrades, by the seed. */
export function withUpgrades(match: Match, seed: string | number): Match {
  const dice = seededDice(seed);
  const draw = (sides) => dice.roll({ purpose: 'choice', sides, count: 1 })[0] - 1;
  const national = withRules(match, { nationalRules: true });
  const ships = match.setup.ships.map(({ id, name, side, class: of, x, y, heading }) => {
    const traits = {
      crew: CREWS[draw(CREWS.length)],
      nation: NATIONS[draw(NATIONS.length)],
      upgrades: UPGRADES.filter(() => draw(3) === 0),
    };
    return makeShip(national.ruleset.rules, { id, name, side, class: of, x, y, heading, ...traits });
  });
  return { ...national, setup: { ...match.setup, ships } };
}

/** The last ship goes over to a third side; a duel stays as it is. */
export function withThreeSides(match: Match): Match {
  const { ships } = match.setup;
  if (ships.length < 3) return match;
  const setup = { ...match.setup, ships: ships.with(-1, { ...ships.at(-1), side: 'green' }) };
  return { ...match, setup, captains: [...match.captains, 'random'] };
}
