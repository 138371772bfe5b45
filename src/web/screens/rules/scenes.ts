// The ships of each diagram. They are placed by the ruleset's own sizes and ranges, so a house rule moves them.
import type { Shot } from '../../../gunnery/aim.js';
import type { ClassId } from '../../../rules/classes.js';
import type { Scene } from '../../../rules/placing.js';
import type { Rules } from '../../../rules/ruleset.js';
import { makeShip, type Ship } from '../../../rules/ship.js';
import type { Position } from '../../../rules/terms.js';
import type { DiagramName } from '../../../text/rules/book.js';

export function sceneFor(rules: Rules, name: DiagramName): { scene: Scene; shot: Shot & { from: Position } } {
  const { M, S } = rules.bases;
  const ship = (id: string, kind: ClassId, x: number, y: number, heading: number): Ship =>
    makeShip(rules, { id, name: id, side: id === 'B' ? 'red' : 'blue', class: kind, x, y, heading });
  const firer = ship('A', '5th-rate', 0, 0, 0);
  const abeam = (range: number): Ship => ship('B', '5th-rate', M.beam + range, 0, 0);
  const screen = (y: number): Ship => ship('C', '5th-rate', M.beam + 1, y, 0);
  const crossed = (heading: number): Ship => ship('B', 'brig', (M.beam + S.length) / 2 + 4, 0, heading);
  const ships = {
    fields: () => [ship('A', '1st-rate', 0, 0, 90)],
    bands: () => [firer, abeam(Math.max(1, rules.bands.effective * 1.15))],
    partial: () => [firer, abeam(M.beam + 5), screen(-M.length * 0.55)],
    hidden: () => [firer, abeam(M.beam + 5), screen(0)],
    scatter: () => [
      ship('A', 'bomb-ketch', 0, 0, 90),
      ship('B', '5th-rate', Math.max(8, M.length + M.beam, rules.weapons.mortar.leastRange + M.length), 0, 0),
    ],
    tee: () => [firer, crossed(270)],
    notTee: () => [firer, crossed(287)],
  }[name]();
  const shot = { by: 'A', from: name === 'scatter' ? 'bow' : 'starboard', at: ships[1]?.id } as const;
  return { scene: { rules, ships, islands: [] }, shot };
}
