import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { listen, untilStopped } from '../../server/listen.js';
import { createServer } from '../../server/server.js';
import { serveCommandWords } from '../../text/cli-serve.js';
import type { Language } from '../../text/wording.js';
import { Failure } from '../failure.js';
import { print } from '../terminal.js';
import { PORTS_TRIED, USUAL_PORT } from './ports.js';

export interface ServeOptions {
  readonly port?: number;
}

/** This module runs from dist/cli. */
const PAGE = new URL('../web/', import.meta.url);

export async function serve({ port }: ServeOptions, language: Language): Promise<void> {
  const say = serveCommandWords(language);
  if (!existsSync(new URL('index.html', PAGE)))
    throw new Failure(say('notBuilt', { folder: fileURLToPath(PAGE) }));
  const server = await createServer({ page: PAGE });
  const ports = port === undefined ? Array.from({ length: PORTS_TRIED }, (_, at) => USUAL_PORT + at) : [port];
  const listening = await listen(server, ports);
  if (!listening.ok) {
    await server.close();
    const range = { first: USUAL_PORT, last: USUAL_PORT + PORTS_TRIED - 1 };
    throw new Failure(port === undefined ? say('noneFree', range) : say(listening.why, { port }));
  }
  // Whoever waits for the address may signal at once.
  const stopped = untilStopped(server);
  const moved = port === undefined && listening.port !== USUAL_PORT;
  print([
    say('ready', { url: listening.url }),
    ...(moved ? [say('moved', { port: USUAL_PORT })] : []),
    say('stop'),
  ]);
  await stopped;
}
