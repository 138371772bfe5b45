import { wording } from './wording.js';

export const serveCommandWords = wording({
  summary: ['serve the page on this computer', 'serve a página neste computador'],
  about: [
    'Serves the page to this computer alone, and prints its address.',
    'Serve a página apenas a este computador e mostra o seu endereço.',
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
  stop: ['Press Ctrl+C to stop.', 'Prima Ctrl+C para parar.'],
});
