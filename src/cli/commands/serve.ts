import { InvalidArgumentError, type Command } from 'commander';
import { serveCommandWords } from '../../text/cli/serve.js';
import type { Language } from '../../text/wording.js';
import { addExamples } from '../help.js';
import type { ServeOptions } from '../serve/action.js';
import { HIGHEST_PORT, USUAL_PORT } from '../serve/ports.js';

export function declare(program: Command, language: Language): void {
  const say = serveCommandWords(language);
  const command = program
    .command('serve')
    .summary(say('summary'))
    .description(say('about'))
    .option('--port <N>', say('port', { port: USUAL_PORT }), (text) => {
      if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
      throw new InvalidArgumentError(say('badPort', { most: HIGHEST_PORT }));
    })
    .option(`--host [${say('address')}]`, say('host'))
    .option('--data <DIR>', say('data'))
    .option('--public-url <URL>', say('publicUrl'), (text) => {
      const url = URL.canParse(text) ? new URL(text) : null;
      if (url === null || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError(say('badUrl'));
      return new URL(url.pathname.replace(/\/*$/, '/'), url.origin);
    })
    .addHelpText('after', `\n${say('hosting')}`)
    .action(async (options: ServeOptions) => {
      const { serve } = await import('../serve/action.js');
      await serve(options, language);
    });
  addExamples(command, language, [
    ['serve --host', say('exampleHost')],
    ['serve --port 8080', say('examplePort')],
    ['serve --public-url https://example.org/mar/', say('exampleProxy')],
  ]);
}
