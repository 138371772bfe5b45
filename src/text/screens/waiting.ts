import type { Order } from '../../battle/orders.js';
import type { BattleNarrator } from '../battle/narrator.js';
import { orderName } from '../battle/orders.js';
import { wording } from '../wording.js';

export const waitingWords = wording({
  list: ['Orders that are waiting', 'Ordens em espera'],
  ofShip: ['{{ship}}: {{order}}', '{{ship}}: {{order}}'],
  'status.sending': ['Waiting to be sent', 'À espera de envio'],
  'status.sent': ['Waiting for the server', 'À espera do servidor'],
  'status.decision': ['Waiting for a decision', 'À espera de uma decisão'],
  'status.held': ['Waiting for you', 'À sua espera'],
  unstored: [
    'This browser cannot store waiting orders. Keep this page open.',
    'Este navegador não consegue guardar ordens em espera. Mantenha esta página aberta.',
  ],
  review: ['Review', 'Rever'],
  'news.sent': ['Given. {{order}}', 'Ordem dada. {{order}}'],
  'news.given': ['Already given, so it counts once. {{order}}', 'Já foi dada e conta uma só vez. {{order}}'],
  'news.waiting': ['Already on its way. {{order}}', 'Já vai a caminho. {{order}}'],
  turnBegun: ['Turn {{turn}} has already begun.', 'O turno {{turn}} já começou.'],
  title: ['Your order is waiting', 'A sua ordem está em espera'],
  diceKept: ['Your dice are kept.', 'Os seus dados estão guardados.'],
  meanwhile: [
    'Your order has not been given yet, and this happened meanwhile:',
    'A sua ordem ainda não foi dada e, entretanto, aconteceu isto:',
  ],
  undone: [
    'Your order has not been given yet, and an earlier one was undone meanwhile.',
    'A sua ordem ainda não foi dada e, entretanto, foi desfeita uma anterior.',
  ],
  failed: [
    'The server did not store the order. Try again in a moment.',
    'O servidor não guardou a ordem. Tente daqui a pouco.',
  ],
  rest: [
    'The order before this one has been given. This one waited for it.',
    'A ordem anterior já foi dada. Esta ficou à espera dela.',
  ],
  give: ['Give the order', 'Dar a ordem'],
  drop: ['Drop it', 'Desistir'],
  dropTitle: ['Drop this order?', 'Desistir desta ordem?'],
  diceLost: ['The dice that you typed will be lost.', 'Os dados que introduziu serão perdidos.'],
  keep: ['Keep it', 'Manter'],
});

/** "Minerva: Fire the port guns at Medusa". */
export function describeOrder(narrator: BattleNarrator, order: Order): string {
  const name = orderName(narrator, order);
  if (!('ship' in order)) return name;
  return waitingWords(narrator.language)('ofShip', { ship: narrator.nameOf(order.ship), order: name });
}
