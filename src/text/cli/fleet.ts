import { wording } from '../wording.js';

export const fleetCommandWords = wording({
  summary: ['print a fleet, or convert it', 'mostra uma frota, ou converte-a'],
  about: [
    'Prints a fleet with its cost and whatever in it is not automated. It reads lists from New Recruit and BattleScribe (.ros, .rosz, JSON), CSV, and Bordada’s own files and links, and tells them apart by content.',
    'Mostra uma frota, com o seu custo e tudo o que nela não é automatizado. Lê listas do New Recruit e do BattleScribe (.ros, .rosz, JSON), CSV, e ficheiros e ligações do Bordada, e distingue-os pelo conteúdo.',
  ],
  file: ['the fleet, or - for standard input', 'a frota, ou - para a entrada padrão'],
  json: ['print the fleet as JSON', 'escreve a frota em JSON'],
  out: ['also write it to a .yaml, .json or .csv file', 'guarda-a também num ficheiro .yaml, .json ou .csv'],
  extension: [
    'Its name must end in .yaml, .yml, .json or .csv.',
    'O nome tem de acabar em .yaml, .yml, .json ou .csv.',
  ],
  roster: [
    'Bordada reads .ros and .rosz but does not write them, since only the list builders have their catalogues; use .yaml, .json or .csv.',
    'O Bordada lê .ros e .rosz mas não os escreve, pois só os editores de listas têm os catálogos; use .yaml, .json ou .csv.',
  ],
  overwrite: [
    '--out would write over {{file}}, which is being read; give another name',
    '--out iria escrever por cima de {{file}}, que está a ser lido; indique outro nome',
  ],
  examplePrint: ['print a fleet', 'mostra uma frota'],
  exampleConvert: ['make a spreadsheet of a list', 'passa uma lista a folha de cálculo'],
  written: ['Written to {{file}}.', 'Guardada em {{file}}.'],
  noNationalRules: ['without national rules', 'sem regras nacionais'],
  figures: ['Figures', 'Valores'],
  figuresOf: [
    'size {{size}}, {{points}} ship points, break value {{break}}',
    'tamanho {{size}}, {{points}} pontos do navio, rendição {{break}}',
  ],
  sailing: ['{{knots}} knots, turn {{turn}}', '{{knots}} nós, viragem {{turn}}'],
  guns: ['Guns', 'Peças'],
  warnings: ['Warnings', 'Avisos'],
});
