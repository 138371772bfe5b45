import './lobby.css';
import type { JSX } from 'preact';
import { teamsOf } from '../../../../battle/alliances.js';
import { sidesOf, type Setup } from '../../../../battle/setup.js';
import { sideName, teamName } from '../../../../text/battle/narrator.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { gameWords } from '../../../../text/screens/game.js';
import { SideMark } from '../../../game/side-mark.js';
import { useSettings } from '../../../settings.js';

/** How many ships each side has, and how long the battle lasts. */
export function ScenarioFacts({ setup }: { setup: Setup }): JSX.Element {
  const { language } = useSettings();
  return (
    <span class="scenario-facts muted">
      {sidesOf(setup.ships).map((side) => (
        <span key={side}>
          <SideMark ships={setup.ships} side={side} />
          <bdi>{sideName(language, side)}</bdi> {setup.ships.filter((ship) => ship.side === side).length}
        </span>
      ))}
      {teamsOf(setup).map(
        (team) =>
          team.allies && (
            <span key={team.side}>{gameWords(language)('allies', { sides: teamName(language, team) })}</span>
          ),
      )}
      <span>{battleWords(language)('turns', { count: setup.lastTurn ?? 0 })}</span>
    </span>
  );
}
