import { wording } from '../wording.js';

export const homeWords = wording({
  line: [
    'An umpire for Black\u00a0Seas: you sail and roll, it does the reckoning.',
    'Um árbitro para Black\u00a0Seas: o leme e os dados são seus, as contas são dele.',
  ],
  picture: [
    'On a sea chart, a ship of the line fires her broadside into an enemy’s stern.',
    'Numa carta náutica, uma nau dispara a bordada sobre a popa de um inimigo.',
  ],
  goOn: ['Go on: {{name}}', 'Continuar: {{name}}'],
  newTable: ['Umpire a game at the table', 'Arbitrar um jogo na mesa'],
  solo: ['Play against the computer', 'Jogar contra o computador'],
  inForce: ['Rules in force:', 'Regras em vigor:'],
  check: ['Check them against your rulebook.', 'Confira-os no seu livro de regras.'],
  credits: [
    'The rules follow the summary by the club AJSP, and the ships’ figures come from the BSData community’s catalogues. Black Seas belongs to Warlord Games, which has no part in Bordada.',
    'As regras seguem o resumo do clube AJSP, e os valores dos navios vêm dos catálogos da comunidade BSData. Black Seas pertence à Warlord Games, que nada tem a ver com o Bordada.',
  ],
});

/** By the path of the screen. */
export const homeBlurbs = wording({
  table: [
    'Your models and dice; it keeps the cards and knows the number to hit.',
    'As suas miniaturas e dados; ele trata das fichas e sabe o número para acertar.',
  ],
  battle: [
    'A whole game on the chart, against a friend or the computer.',
    'Um jogo inteiro na carta, contra um amigo ou o computador.',
  ],
  gunnery: [
    'Lay out one shot and see the ruling, with its exact odds.',
    'Monte um tiro e veja a decisão, com as probabilidades exatas.',
  ],
  lessons: [
    'Learn the game by playing, a few minutes at a time.',
    'Aprenda o jogo a jogar, uns minutos de cada vez.',
  ],
  rules: [
    'The rules as played, your house rules and a sheet to print.',
    'As regras como se jogam, as regras da casa e uma folha para imprimir.',
  ],
  fleets: [
    'Build and cost a fleet, and print its cards.',
    'Monte uma frota, veja o custo e imprima as fichas.',
  ],
  scenarios: [
    'Design a battle and find out whether it is fair.',
    'Desenhe uma batalha e descubra se é equilibrada.',
  ],
});
