import type { Alliances } from '../battle/alliances.js';
import type { Path } from './file-error.js';
import type { Source } from './source.js';

/** Refuses an unknown side, a side named twice, and an alliance that leaves no enemy. `path` leads to the list. */
export function checkAlliances(
  source: Source,
  sides: readonly string[],
  alliances: Alliances,
  path: Path,
): void {
  const allianceOf = new Map<string, number>();
  for (const [index, alliance] of alliances.entries()) {
    for (const [at, found] of alliance.entries()) {
      const place = [...path, index, at];
      if (!sides.includes(found)) throw source.error({ code: 'unknown-side', found, choices: sides }, place);
      const earlier = allianceOf.get(found);
      if (earlier !== undefined)
        throw source.error({ code: earlier === index ? 'repeated-item' : 'two-alliances', found }, place);
      allianceOf.set(found, index);
    }
    if (alliance.length === sides.length) throw source.error({ code: 'all-allied' }, [...path, index]);
  }
}

/** A scenario's key `alliances`, with each side spelt as its ships have it; nothing if there are none. */
export function alliancesFrom(
  source: Source,
  sides: readonly string[],
  written: Alliances = [],
): { alliances?: Alliances } {
  if (written.length === 0) return {};
  const spellings = new Map(sides.map((side) => [side.toLowerCase(), side]));
  const spelt = written.map((alliance) => alliance.map((side) => spellings.get(side.toLowerCase()) ?? side));
  checkAlliances(source, sides, spelt, ['alliances']);
  // A side may be listed alone beside an alliance. With none, the inner brackets were probably forgotten.
  const alliances = spelt.filter(({ length }) => length > 1);
  if (alliances.length === 0) throw source.error({ code: 'no-allies' }, ['alliances', 0]);
  return { alliances };
}
