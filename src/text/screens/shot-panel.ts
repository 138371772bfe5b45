import { wording } from '../wording.js';

export const shotPanelWords = wording({
  circumstances: ['Circumstances of the shot', 'Circunstâncias do tiro'],
  high: ['Aim high', 'Às\u00a0velas'],
  opportunity: ['Opportunity', 'Oportunidade'],
  muskets: ['Muskets', 'Mosquetes'],
  within: ['within {{reach}}', 'até {{reach}}'],
  toHit: ['Number to hit', 'Número para acertar'],
  multiplied: ['Guns’ damage ×{{times}}', 'Dano das peças ×{{times}}'],
  arcs: ['Arcs: bow, broadside, stern', 'Ângulos de tiro: proa, bordada, popa'],
  'arcs.club': ['Club', 'Clube'],
  'arcs.basic': ['Basic', 'Básico'],
  'arcs.advanced': ['Advanced', 'Avançado'],
  friendsInGrapple: [
    'Careful: {{target}} is grappled to your own {{friends}}. Every ship in the grapple takes the damage.',
    'Cuidado: {{target}} está aferrado a {{friends}}, do seu lado. Todos os navios aferrados sofrem o dano.',
  ],
  rakeRule: [
    'It is a T when she lies wholly inside the broadside’s field and her two sides, extended, both meet the firing side.',
    'Está em T se o alvo ficar todo dentro do campo da bordada e o prolongamento dos seus dois costados chegar ao costado que dispara.',
  ],
});
