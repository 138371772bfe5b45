import { wording } from '../wording.js';

export const shotCommandWords = wording({
  summary: [
    'rule on a shot, with its reasons and odds',
    'arbitra um tiro, com as razões e as probabilidades',
  ],
  about: [
    'Rules on the shot in each situation file: the target, the range, the number to hit, the dice, the damage and the exact odds.',
    'Arbitra o tiro de cada ficheiro de situação: o alvo, a distância, o número para acertar, os dados, o dano e as probabilidades exatas.',
  ],
  files: [
    'situations, in YAML or JSON; - is standard input',
    'situações, em YAML ou JSON; - é a entrada padrão',
  ],
  json: ['print one line of JSON for each ruling', 'escreve uma linha de JSON por cada decisão'],
  seedName: ['seed', 'semente'],
  seed: [
    'any word or number; the same seed gives the same dice',
    'qualquer palavra ou número; a mesma semente dá os mesmos dados',
  ],
  svg: ['also draw the ruling, as an SVG file', 'desenha também a decisão, num ficheiro SVG'],
  sample: ['A situation file:', 'Um ficheiro de situação:'],
  optional: ['optional: the faces on your table', 'opcional: as faces na sua mesa'],
  exampleSeed: ['dice that can be rolled again', 'dados que se podem repetir'],
  exampleJson: ['for another program', 'para outro programa'],
  exampleRules: ['with house rules', 'com regras da casa'],
  exampleSvg: ['with a diagram', 'com um diagrama'],
  status: [
    'It exits with 2 if any file is unreadable, and otherwise with 0, even where a shot is refused.',
    'O código de saída é 0 se todos os ficheiros tiveram decisão, mesmo que de recusa, e 2 se algum não pôde ser lido.',
  ],
  svgOfSeveral: [
    '--svg draws one situation, and {{files}} were given',
    '--svg desenha uma só situação, e foram indicadas {{files}}',
  ],
  svgName: [
    '--svg needs the name of the picture to write, such as shot.svg, and not "{{file}}"',
    '--svg precisa do nome da imagem a escrever, como tiro.svg, e não de "{{file}}"',
  ],

  refused: ['No shot', 'Não há tiro'],
  target: ['Target', 'Alvo'],
  range: ['Range', 'Distância'],
  sight: ['Sight', 'Vista'],
  rake: ['Rake', 'Tiro em T'],
  scatter: ['Scatter', 'Desvio'],
  toHit: ['To hit: {{weapons}}', 'Para acertar: {{weapons}}'],
  number: ['Number to hit', 'Número para acertar'],
  damage: ['Dice and damage', 'Dados e dano'],
  odds: ['Exact odds, before the dice', 'Probabilidades exatas, antes dos dados'],
  column: ['Damage', 'Dano'],
  thisShot: ['this shot', 'este tiro'],
  sinks: ['sinks her', 'afunda-o'],
  destroys: ['destroys it', 'destrói-o'],
  seeded: [
    'Dice that the file does not give were rolled with --seed {{seed}}',
    'Os dados que o ficheiro não indica foram lançados com --seed {{seed}}',
  ],
  ruleset: ['Rules: {{name}}', 'Regras: {{name}}'],
});
