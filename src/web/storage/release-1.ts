// The first release kept several things under one key. Its page may still be open in another tab, so its keys are
// never written, and whatever it changes in them later is brought in too.
import { isMap } from '../../files/json.js';
import { freshSeed } from '../rolling.js';
import { readItem, readText, removeItem, watchKeys, writeItem } from './items.js';
import { SINGLE, type StoredKind } from './kinds.js';
import { merge, sameData } from './merge.js';

type Thing = readonly [kind: StoredKind, id: string, data: unknown];

/** Rulesets were numbered from 1 in every browser; a backup must tell one browser's from another's. */
function rulesetId(number: number): string {
  if (!readItem('migration', 'browser')) writeItem('migration', 'browser', { changed: 0, data: freshSeed() });
  return `${number}-${String(readItem('migration', 'browser')?.data)}`;
}

function rulesets(text: string): Thing[] {
  const list = JSON.parse(text) as { inForce: number | null; rulesets: unknown[] };
  const sound = list.rulesets.filter(isMap);
  if (sound.length < list.rulesets.length) damagedKeys.add('bordada.rulesets.v1');
  return [
    ...sound.map(({ id, ...ruleset }): Thing => ['ruleset', rulesetId(Number(id)), ruleset]),
    ['inForce', SINGLE, list.inForce === null ? null : rulesetId(list.inForce)],
  ];
}

const THINGS_IN: Readonly<Record<string, (text: string) => Thing[]>> = {
  'bordada.rulesets.v1': rulesets,
  'bordada.shared.v1': (text) =>
    (JSON.parse(text) as unknown[]).filter(isMap).map((seat) => ['seat', String(seat['game']), seat]),
  'bordada.lessons.v1': (text) => text.split(' ').map((name) => ['lesson', name, true]),
  'bordada.settings.v1': (text) => [['settings', SINGLE, JSON.parse(text)]],
  'bordada.gunnery.v1': (text) => [['situation', SINGLE, JSON.parse(text)]],
  'bordada.pace.v1': (text) => [['pace', SINGLE, text]],
};

/** The keys that this tab has found to hold something that cannot be read. */
export const damagedKeys = new Set<string>();

function byName(things: readonly Thing[]): Map<string, Thing> {
  return new Map(things.map((thing) => [`${thing[0]}.${thing[1]}`, thing]));
}

/** False if something could not be written. */
function copyChanges(before: Map<string, Thing>, after: Map<string, Thing>): boolean {
  let kept = true;
  for (const [name, [kind, id]] of new Map([...before, ...after])) {
    const ours = readItem(kind, id)?.data;
    const data = merge(before.get(name)?.[2], after.get(name)?.[2], ours);
    if (sameData(data, ours)) continue;
    if (data === undefined) removeItem(kind, id);
    else if (!writeItem(kind, id, { changed: Date.now(), data })) kept = false;
  }
  return kept;
}

function catchUp(key: string): void {
  const [thingsIn, text] = [THINGS_IN[key], readText(key)];
  if (thingsIn === undefined || text === null) return;
  const seen = readItem('migration', key)?.data as { text: string; things: Thing[] } | undefined;
  if (seen?.text === text) return;
  let things = seen?.things ?? [];
  try {
    things = thingsIn(text);
  } catch {
    damagedKeys.add(key);
  }
  if (copyChanges(byName(seen?.things ?? []), byName(things)))
    writeItem('migration', key, { changed: Date.now(), data: { text, things } });
}

export function followRelease1(): void {
  const keys = Object.keys(THINGS_IN);
  keys.forEach(catchUp);
  watchKeys((changed) => keys.filter((key) => changed === null || changed === key).forEach(catchUp));
}
