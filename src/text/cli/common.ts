import { wording } from '../wording.js';

/** Commander's own headings, by their English. */
export const helpWords = wording({
  'Usage:': ['Usage:', 'Utilização:'],
  'Arguments:': ['Arguments:', 'Argumentos:'],
  'Options:': ['Options:', 'Opções:'],
  'Global Options:': ['Options of every command:', 'Opções de todos os comandos:'],
  'Commands:': ['Commands:', 'Comandos:'],
  '[options]': ['[options]', '[opções]'],
  '[command]': ['[command]', '[comando]'],
});

/** What every subcommand shares: help, and mistakes in the command line. */
export const commandWords = wording({
  about: [
    'An unofficial umpire for Black Seas, as the club AJSP plays it.',
    'Um árbitro não oficial de Black Seas, tal como o clube AJSP o joga.',
  ],
  examples: ['Examples:', 'Exemplos:'],
  file: ['file', 'ficheiro'],
  help: ['show this help', 'mostra esta ajuda'],
  helpCommand: ['show the help of a command', 'mostra a ajuda de um comando'],
  version: ['show the version', 'mostra a versão'],
  lang: ['language of the answer (default: the locale’s)', 'língua da resposta (por omissão, a do sistema)'],
  rules: ['play by a ruleset file', 'joga com um ficheiro de regras'],
  exampleShot: ['rule on a shot', 'arbitra um tiro'],
  exampleRules: ['the tables, in Portuguese', 'as tabelas, em português'],
  exampleHelp: ['what a situation looks like', 'como se escreve uma situação'],

  unknownCommand: ['there is no command "{{name}}"', 'não existe o comando "{{name}}"'],
  unknownOption: ['there is no option "{{name}}"', 'não existe a opção "{{name}}"'],
  missingArgument: ['<{{name}}> is missing', 'falta indicar <{{name}}>'],
  optionMissingArgument: ['"{{name}}" needs a value', '"{{name}}" precisa de um valor'],
  missingMandatoryOptionValue: ['"{{name}}" is required', '"{{name}}" é obrigatório'],
  excessArguments: ['too many arguments', 'há argumentos a mais'],
  conflictingOption: ['"{{name}}" cannot go with "{{other}}"', '"{{name}}" não pode ir com "{{other}}"'],
  invalidArgument: [
    '"{{name}}" cannot be "{{other}}". {{why}}',
    '"{{name}}" não pode ser "{{other}}". {{why}}',
  ],
  languages: ['Use pt or en.', 'Use pt ou en.'],
  meant: ['{{fault}}; did you mean {{meant}}?', '{{fault}}; queria dizer {{meant}}?'],
  seeHelp: ['See "{{command}} --help".', 'Veja "{{command}} --help".'],
  fault: [
    'a fault in Bordada itself, not in your input: {{message}}',
    'uma falha do próprio Bordada, e não do que escreveu: {{message}}',
  ],
});

/** Why a file could not be opened, by the system's code. */
export const diskWords = wording({
  stdin: ['standard input', 'entrada padrão'],
  stdout: ['standard output', 'saída padrão'],
  typing: [
    'Reading from the keyboard; end with Ctrl-D (on Windows, Ctrl-Z and Enter).',
    'A ler do teclado; termine com Ctrl-D (no Windows, Ctrl-Z e Enter).',
  ],
  stdinTwice: ['it can be read only once', 'só pode ser lida uma vez'],
  read: ['{{file}}: cannot be read: {{why}}', '{{file}}: não foi possível ler: {{why}}'],
  write: ['{{file}}: cannot be written: {{why}}', '{{file}}: não foi possível escrever: {{why}}'],
  ENOENT: ['no such file or folder', 'o ficheiro ou a pasta não existe'],
  ENOTDIR: ['part of the path is not a folder', 'parte do caminho não é uma pasta'],
  EISDIR: ['it is a directory, not a file', 'é uma pasta, e não um ficheiro'],
  EACCES: ['permission denied', 'sem permissão'],
  EPERM: ['permission denied', 'sem permissão'],
  EROFS: ['the disk is read-only', 'o disco é só de leitura'],
  ENOSPC: ['the disk is full', 'o disco está cheio'],
  ENAMETOOLONG: ['the name is too long', 'o nome é demasiado longo'],
  ELOOP: ['its links go round in a circle', 'as suas ligações andam em círculo'],
});
