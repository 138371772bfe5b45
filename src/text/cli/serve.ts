import { wording } from '../wording.js';

export const serveCommandWords = wording({
  summary: ['serve the page and shared games', 'serve a página e os jogos partilhados'],
  about: [
    'Serves the page and keeps shared games, with no set-up. Only this computer can reach it, unless you give --host.',
    'Serve a página e guarda os jogos partilhados, sem configuração. Só este computador lhe acede, a menos que use --host.',
  ],
  address: ['ADDRESS', 'ENDEREÇO'],
  host: [
    'let other devices in, on every network of this computer or only at ADDRESS; prints a QR code',
    'aceita outros dispositivos, em todas as redes deste computador ou só em ENDEREÇO; mostra um código QR',
  ],
  data: [
    "the folder for shared games (default: bordada, in the user's data folder)",
    'a pasta dos jogos partilhados (por omissão: bordada, na pasta de dados do utilizador)',
  ],
  publicUrl: [
    'the address at which players reach it through a proxy',
    'o endereço pelo qual os jogadores lhe acedem através de um proxy',
  ],
  hosting: [
    [
      'For a club:  start with --host on a laptop on the same Wi-Fi as the phones.',
      'Backup:      stop the server and copy the data folder.',
      'A proxy:     give --public-url, and have the proxy pass WebSockets on.',
      'PostgreSQL:  set DATABASE_URL; several servers may then share the games.',
      'Logs go to standard error, as JSON. There is more in docs/hosting.md.',
    ].join('\n'),
    [
      'Num clube:   inicie com --host num portátil ligado à rede dos telemóveis.',
      'Cópia:       pare o servidor e copie a pasta de dados.',
      'Com proxy:   use --public-url; o proxy tem de encaminhar WebSockets.',
      'PostgreSQL:  defina DATABASE_URL; vários servidores podem servir os jogos.',
      'O registo sai no erro padrão, em JSON. Há mais em docs/hosting.md.',
    ].join('\n'),
  ],
  exampleHost: ['for the phones at a club', 'para os telemóveis do clube'],
  exampleProxy: ['behind a proxy', 'atrás de um proxy'],
  badUrl: ['It must begin with https:// or http://.', 'Tem de começar por https:// ou http://.'],
  noSuchHost: [
    '{{host}} is not an address of this computer; --host alone takes them all',
    '{{host}} não é um endereço deste computador; --host, sem mais, usa todos',
  ],
  badFolder: [
    'shared games cannot be kept in {{folder}}: {{why}}; choose another folder with --data',
    'não é possível guardar os jogos partilhados em {{folder}}: {{why}}; escolha outra pasta com --data',
  ],
  EEXIST: ['it is a file, not a folder', 'é um ficheiro, e não uma pasta'],
  SQLITE_NOTADB: [
    'the file {{file}} there is not a database',
    'o ficheiro {{file}} que lá está não é uma base de dados',
  ],
  SQLITE_CORRUPT: ['the file {{file}} there is damaged', 'o ficheiro {{file}} que lá está tem danos'],
  badDatabaseUrl: [
    'DATABASE_URL must begin with postgres:// or postgresql://; unset it to use the data folder',
    'DATABASE_URL tem de começar por postgres:// ou postgresql://; retire-a para usar a pasta de dados',
  ],
  badDatabase: [
    'the PostgreSQL database of DATABASE_URL cannot be used: {{why}}',
    'não é possível usar a base de dados PostgreSQL de DATABASE_URL: {{why}}',
  ],
  laterDatabase: [
    'the database was made by a later Bordada (its version is {{found}}; this one knows {{known}}); update Bordada',
    'a base de dados foi criada por um Bordada mais recente (está na versão {{found}}; este conhece a {{known}}); atualize o Bordada',
  ],
  port: [
    'the port; 0 is any free one (default: the first free one from {{port}})',
    'a porta; 0 é qualquer uma livre (por omissão: a primeira livre a partir de {{port}})',
  ],
  examplePort: ['on a port of your choice', 'numa porta à escolha'],
  badPort: ['A port is a whole number from 0 to {{most}}.', 'Uma porta é um número inteiro de 0 a {{most}}.'],
  busy: [
    'port {{port}} is in use by another program; choose another with --port',
    'a porta {{port}} está a ser usada por outro programa; escolha outra com --port',
  ],
  forbidden: [
    'this user may not open port {{port}}; choose another with --port',
    'este utilizador não pode abrir a porta {{port}}; escolha outra com --port',
  ],
  noneFree: [
    'no port from {{first}} to {{last}} is free; choose another with --port',
    'nenhuma porta de {{first}} a {{last}} está livre; escolha outra com --port',
  ],
  notBuilt: [
    'the page is missing from {{folder}}; build it with "npm run build"',
    'a página não está em {{folder}}; compile-a com "npm run build"',
  ],
  ready: ['Bordada is at {{url}}', 'O Bordada está em {{url}}'],
  moved: [
    'Port {{port}} was not free. A browser keeps saved work apart for each port.',
    'A porta {{port}} não estava livre. O navegador guarda o trabalho de cada porta em separado.',
  ],
  network: ['Other devices open {{url}}', 'Os outros dispositivos abrem {{url}}'],
  alsoAt: ['If that fails, try {{urls}}', 'Se não resultar, tente {{urls}}'],
  noNetwork: [
    'Other devices cannot reach it: it is listening on no network.',
    'Os outros dispositivos não lhe conseguem aceder: não está à escuta em nenhuma rede.',
  ],
  alone: [
    'To let phones in, start it with --host (npm start -- --host).',
    'Para aceitar telemóveis, inicie-o com --host (npm start -- --host).',
  ],
  keptIn: ['Shared games are kept in {{place}}', 'Os jogos partilhados ficam em {{place}}'],
  noSqlite: [
    'Sharing is off, because SQLite (the libsql package) did not load on {{system}}: {{why}}. Everything else works. To share games, install again without --omit=optional, or set DATABASE_URL to use PostgreSQL.',
    'A partilha está desligada, porque o SQLite (o pacote libsql) não carregou em {{system}}: {{why}}. Tudo o resto funciona. Para partilhar jogos, instale de novo sem --omit=optional, ou defina DATABASE_URL para usar o PostgreSQL.',
  ],
  stop: ['Press Ctrl+C to stop.', 'Prima Ctrl+C para parar.'],
});
