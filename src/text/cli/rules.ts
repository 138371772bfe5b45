import { wording } from '../wording.js';

export const rulesCommandWords = wording({
  summary: ['print the rules in force, with their standings', 'mostra as regras em vigor, com a sua origem'],
  about: [
    'Prints every value of the rules in force, where it comes from, and the key that changes it in a ruleset file.',
    'Mostra cada valor das regras em vigor, a sua origem e a chave que o altera num ficheiro de regras.',
  ],
  json: ['print the values and their standings as JSON', 'escreve os valores e a sua origem em JSON'],
  yaml: ['print a ruleset file to start editing from', 'escreve um ficheiro de regras pronto a editar'],
  exampleYaml: ['start your own ruleset', 'comece as suas próprias regras'],
  exampleRules: ['see what it changes', 'veja o que elas alteram'],
  title: ['The rules in force', 'As regras em vigor'],
  classes: ['Ship classes', 'Classes de navios'],
  class: ['Class', 'Classe'],
  size: ['Size', 'Tam.'],
  points: ['Points', 'Pontos'],
  break: ['Break', 'Rendição'],
  knots: ['Knots', 'Nós'],
  turn: ['Turn', 'Viragem'],
  cost: ['Cost', 'Custo'],
  free: ['free', 'livre'],
  anyFace: ['Guns marked * fire from any one face.', 'As peças com * disparam de uma face qualquer.'],
  fileHead: [
    'A ruleset for Bordada. Change any value, delete those that you leave alone, and pass the file with --rules.\nA changed value shows as a house rule. List those that you have checked in the rulebook like this:',
    'Regras para o Bordada. Altere os valores que quiser, apague os restantes e indique o ficheiro com --rules.\nUm valor alterado aparece como regra da casa. Indique assim os que conferiu no livro de regras:',
  ],
});
