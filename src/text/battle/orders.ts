import type { FireOrder, Order } from '../../battle/orders.js';
import { formatDistance } from '../figures.js';
import type { Narrator } from '../shot/narrator.js';
import { inline, terms } from '../terms.js';
import { wording } from '../wording.js';

export const orderWords = wording({
  begin: ['Begin the battle', 'Começar a batalha'],
  newTurn: ['New turn', 'Novo turno'],
  activate: ['Activate', 'Ativar'],
  guns: ['Fire the {{position}} guns', 'Disparar as peças de {{position}}'],
  both: ['Fire the {{position}} guns and muskets', 'Disparar as peças de {{position}} e os mosquetes'],
  muskets: ['Fire the muskets', 'Disparar os mosquetes'],
  at: ['{{fire}} at {{target}}', '{{fire}} sobre {{target}}'],
  'sails.anchored': ['Drop anchor', 'Lançar âncora'],
  'sails.light': ['Set light sails', 'Passar a velas ligeiras'],
  'sails.battle': ['Set battle sails', 'Passar a velas de combate'],
  'sails.full': ['Set full sails', 'Largar todo o pano'],
  allHands: ['All hands to the fire', 'Todos ao incêndio'],
  fightFire: ['Fight the fire and keep shooting', 'Apagar sem largar as peças'],
  repair: ['Repair', 'Reparar'],
  breakFree: ['Break free', 'Libertar-se'],
  withdraw: ['Withdraw', 'Retirar-se'],
  grapple: ['Grapple {{target}}', 'Aferrar {{target}}'],
  fight: ['Fight {{target}}', 'Combater {{target}}'],
  collide: ['Run into {{target}}', 'Colidir com {{target}}'],
  again: ['Roll again', 'Repetir o lançamento'],
  keep: ['Keep the roll', 'Manter o lançamento'],
  end: ['Done', 'Terminar'],
  sail: ['Sail the leg', 'Avançar'],
  sailTo: ['Sail to {{distance}}', 'Avançar até {{distance}}'],
  turn: ['Turn {{degrees}}° to {{side}}', 'Virar {{degrees}}° para {{side}}'],
  fallOff: ['Fall off to {{side}}', 'Arribar para {{side}}'],
  back: ['Back {{distance}}', 'Recuar {{distance}}'],
  aground: ['Run aground', 'Encalhar'],
  correct: ['Correct by hand', 'Corrigir à mão'],
  adjust: ['Set the wind or the turn', 'Acertar o vento ou o turno'],
  finish: ['End the battle', 'Terminar a batalha'],
});

function fireName({ language, nameOf }: Narrator, { from, at, muskets }: FireOrder): string {
  const say = orderWords(language);
  const fire =
    from === undefined
      ? say('muskets')
      : say(muskets === true ? 'both' : 'guns', { position: inline(terms(language)(`position.${from}`)) });
  return at === undefined ? fire : say('at', { fire, target: nameOf(at) });
}

/** Short enough for a button. It does not name the ship that is given the order. */
export function orderName(narrator: Narrator, order: Order): string {
  const { language, nameOf, unit } = narrator;
  const say = orderWords(language);
  const side = (to: 'port' | 'starboard'): string => inline(terms(language)(`position.${to}`));
  switch (order.type) {
    case 'fire':
      return fireName(narrator, order);
    case 'sails':
      return say(`sails.${order.sails}`);
    case 'fightFire':
      return say(order.allHands ? 'allHands' : 'fightFire');
    case 'grapple':
    case 'fight':
    case 'collide':
      return say(order.type, { target: nameOf(order.at) });
    case 'luck':
      return say(order.again ? 'again' : 'keep');
    case 'sail':
      if (order.distance === undefined) return say('sail');
      return say('sailTo', { distance: formatDistance(language, order.distance, unit) });
    case 'turn':
      return say('turn', {
        degrees: Math.abs(order.degrees),
        side: side(order.degrees < 0 ? 'port' : 'starboard'),
      });
    case 'fallOff':
      return say('fallOff', { side: side(order.to) });
    case 'back':
      return say('back', { distance: formatDistance(language, order.distance, unit) });
    case 'test':
      return terms(language)(`test.${order.purpose}`);
    default:
      return say(order.type);
  }
}
