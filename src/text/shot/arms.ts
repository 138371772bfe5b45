// What is fired, in words.
import type { Guns } from '../../rules/guns.js';
import { isLobbed, WEAPONS, type Position } from '../../rules/terms.js';
import { formatList } from '../figures.js';
import { inline, terms } from '../terms.js';
import { wording } from '../wording.js';
import { isFort, type Narrator } from './narrator.js';

/** English puts one "her" or "the" before the list; Portuguese gives each item its article. */
export const armsWords = wording({
  guns: ['{{position}} guns', 'as peças de {{position}}'],
  'guns.fort': ['guns', 'as peças'],
  mortar_one: ['mortar', 'o morteiro'],
  mortar_other: ['mortars', 'os morteiros'],
  rocket_one: ['rocket', 'o foguete'],
  rocket_other: ['rockets', 'os foguetes'],
  muskets: ['muskets', 'os mosquetes'],
});

/** "port guns and muskets", or "mortar". `from` is null when the muskets fire alone. */
export function armsList(
  narrator: Narrator,
  firer: string,
  from: { readonly position: Position; readonly guns: Guns } | null,
  muskets: boolean,
): string {
  const { language } = narrator;
  const say = armsWords(language);
  if (from === null) return say('muskets');
  const { position, guns } = from;
  const carried = WEAPONS.filter((weapon) => guns[weapon] > 0);
  const lobbed = carried.filter(isLobbed).map((weapon) => say(weapon, { count: guns[weapon] }));
  const onlyLobbed = lobbed.length > 0 && lobbed.length === carried.length;
  const direct = say(isFort(narrator, firer) ? 'guns.fort' : 'guns', {
    position: inline(terms(language)(`position.${position}`)),
  });
  return formatList(language, [
    ...(onlyLobbed ? [] : [direct]),
    ...lobbed,
    ...(muskets ? [say('muskets')] : []),
  ]);
}
