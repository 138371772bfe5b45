import { within } from '../../geometry/point.js';
import type { Shot, ShotRefusal } from '../../gunnery/aim.js';
import { greatestRange, gunsAt } from '../../gunnery/range.js';
import { rowOf } from '../../rules/abilities/definitions.js';
import { loadOf } from '../../rules/ammunition.js';
import type { Guns } from '../../rules/guns.js';
import { isFriend, shipById, type Ship } from '../../rules/ship.js';
import { isLobbed, WEAPONS } from '../../rules/terms.js';
import { formatDistance } from '../figures.js';
import { ammunitionName } from '../rules/names.js';
import { explainCover } from './measure.js';
import { limitText, rangeText, weaponList, type Narrator } from './narrator.js';
import { inline, positionName } from '../terms.js';
import { wording } from '../wording.js';

export const refusalWords = wording({
  noAmmunition: [
    'These rules have only ball: the choice of ammunition is switched off.',
    'Nestas regras só há bala rasa: a escolha da munição está desligada.',
  ],
  wrongAmmunition: [
    'The {{position}} guns of {{firer}} cannot fire that ammunition.',
    'As peças de {{position}} de {{firer}} não podem disparar essa munição.',
  ],
  ammunitionRange: [
    '{{name}} is for {{weapons}} only, and reaches {{limit}} at most',
    '{{name}} só serve para {{weapons}}, e alcança no máximo {{limit}}',
  ],
  herself: ['{{firer}} cannot fire at herself.', '{{firer}} não pode disparar sobre si próprio.'],
  friend: ['{{target}} is on the same side as {{firer}}.', '{{target}} é do mesmo lado que {{firer}}.'],
  ally: ['{{target}} is an ally of {{firer}}.', '{{target}} é de um lado aliado ao de {{firer}}.'],
  outOfTheFight: ['{{target}} is no longer fighting.', '{{target}} já não está em combate.'],
  noOpportunity: [
    'Opportunity fire is switched off in these rules.',
    'O tiro de oportunidade está desligado nestas regras.',
  ],
  noMuskets: ['Muskets are switched off in these rules.', 'Os mosquetes estão desligados nestas regras.'],
  noGuns: ['{{firer}} has no {{position}} guns.', '{{firer}} não tem peças de {{position}}.'],
  nothingNamed: [
    'Name a position to fire, or a target for the muskets.',
    'Indique uma posição de tiro, ou um alvo para os mosquetes.',
  ],
  noTarget: [
    '{{firer}} has no enemy to fire at in her {{position}} field, which reaches {{limit}}.',
    '{{firer}} não tem inimigo que possa alvejar no campo de tiro de {{position}}, que alcança {{limit}}.',
  ],
  outOfArc: [
    '{{target}} is outside the {{position}} field of {{firer}}.',
    '{{target}} está fora do campo de tiro de {{position}} de {{firer}}.',
  ],
  outOfRange: ['{{target}} is {{range}} away; {{reach}}.', '{{target}} está a {{range}}; {{reach}}.'],
  musketsReach: ['muskets reach {{limit}}', 'os mosquetes alcançam {{limit}}'],
  reach: ['{{weapons}} reach {{limit}}', '{{weapons}} alcançam {{limit}}'],
  least: ['{{weapons}} need at least {{limit}}', '{{weapons}} precisam de pelo menos {{limit}}'],
  notNearest: [
    '{{target}} is {{range}} away, but {{other}} is nearer, at {{otherRange}}; only a veteran crew may choose.',
    '{{target}} está a {{range}}, mas {{other}} está mais perto, a {{otherRange}}; só uma guarnição veterana pode escolher.',
  ],
});

function whyNoEnemy(firer: Ship, target: Ship | undefined): 'friend' | 'ally' | 'outOfTheFight' {
  if (target === undefined || !isFriend(firer, target.side)) return 'outOfTheFight';
  return target.side === firer.side ? 'friend' : 'ally';
}

/** Why none of these guns can fire at such a range: the longest that falls short, and any that overshoots. */
function reachOf(narrator: Narrator, guns: Guns, range: number): string {
  const say = refusalWords(narrator.language);
  const { weapons } = narrator.ruleset.rules;
  const carried = WEAPONS.filter((weapon) => guns[weapon] > 0);
  const short = carried.filter((weapon) => !within(range, weapons[weapon].range));
  const longest = Math.max(...short.map((weapon) => weapons[weapon].range));
  const best = short.filter((weapon) => weapons[weapon].range === longest);
  const clauses = carried
    .filter(isLobbed)
    .filter((weapon) => !short.includes(weapon))
    .map((weapon) =>
      say('least', {
        weapons: weaponList(narrator, [weapon]),
        limit: limitText(narrator, weapons[weapon].leastRange),
      }),
    );
  if (best.length > 0)
    clauses.unshift(
      say('reach', { weapons: weaponList(narrator, best), limit: limitText(narrator, longest) }),
    );
  return clauses.join('; ');
}

/** Why the rules forbid a shot, with the figures. */
export function explainRefusal(
  narrator: Narrator,
  refusal: ShotRefusal,
  shot: Shot,
  ships: readonly Ship[],
): string {
  const { language, nameOf, unit } = narrator;
  const { rules } = narrator.ruleset;
  const say = refusalWords(language);
  const firer = shipById(ships, shot.by);
  const guns = shot.from === undefined ? null : gunsAt(firer, shot.from);
  const ammunition =
    shot.from && rowOf(rules.definitions, 'ammunition', shot.ammunition ?? loadOf(firer, shot.from).now);
  const names = {
    firer: nameOf(shot.by),
    target: shot.at === undefined ? '' : nameOf(shot.at),
    position: shot.from === undefined ? '' : inline(positionName(language, shot.from, firer.kind === 'fort')),
  };
  switch (refusal.reason) {
    case 'rule-off':
      return say(shot.timing === 'opportunity' && !rules.opportunityFire ? 'noOpportunity' : 'noAmmunition');
    case 'wrong-ammunition':
      return say('wrongAmmunition', names);
    case 'not-an-enemy':
      if (shot.at === shot.by) return say('herself', names);
      return say(
        whyNoEnemy(
          firer,
          ships.find(({ id }) => id === shot.at),
        ),
        names,
      );
    case 'no-guns':
      return say(guns === null ? 'noMuskets' : 'noGuns', names);
    case 'no-target':
      if (guns === null) return say('nothingNamed');
      return say('noTarget', {
        ...names,
        limit: limitText(narrator, greatestRange(rules, guns, ammunition ?? null)),
      });
    case 'out-of-arc':
      return say('outOfArc', names);
    case 'out-of-range':
      return say('outOfRange', {
        ...names,
        range:
          guns === null
            ? formatDistance(language, refusal.range, unit, [rules.muskets.range])
            : rangeText(narrator, refusal.range),
        reach:
          guns === null
            ? say('musketsReach', { limit: limitText(narrator, rules.muskets.range) })
            : ammunition
              ? say('ammunitionRange', {
                  name: ammunitionName(language, rules, ammunition.id),
                  weapons: weaponList(narrator, ammunition.weapons),
                  limit: limitText(
                    narrator,
                    Math.min(ammunition.range ?? Infinity, greatestRange(rules, guns)),
                  ),
                })
              : reachOf(narrator, guns, refusal.range),
      });
    case 'hidden':
      return explainCover(narrator, refusal.measure);
    case 'not-nearest':
      return say('notNearest', {
        ...names,
        range: rangeText(narrator, refusal.measure.range, [refusal.nearest.range]),
        other: nameOf(refusal.nearest.target.id),
        otherRange: rangeText(narrator, refusal.nearest.range, [refusal.measure.range]),
      });
  }
}
