import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { SHARING_LIMITS } from '../../protocol/limits.js';
import { CAPTAIN_PAUSE_MS } from '../../server/games/captains.js';
import { startWorkers } from '../../server/games/workers.js';
import {
  addressesOf,
  boundTo,
  EVERYWHERE,
  isLoopback,
  listen,
  LOOPBACK,
  untilStopped,
} from '../../server/listen.js';
import { createServer } from '../../server/server.js';
import { serveCommandWords } from '../../text/cli/serve.js';
import type { Language } from '../../text/wording.js';
import { Failure } from '../failure.js';
import { print, printable, screenOf } from '../terminal.js';
import { PORTS_TRIED, USUAL_PORT } from './ports.js';
import { openStore } from './storage.js';

const QUIET_ZONE = 2;

/** The blocks are the code's light squares, so a terminal is told its colours, whatever its theme. */
function qrCode(url: string): string[] {
  const coloured = screenOf().paint('bold', url) !== url;
  const lines = renderUnicodeCompact(url, { border: QUIET_ZONE }).split('\n');
  return lines.map((line) => `  ${coloured ? `\x1b[97;40m${line}\x1b[0m` : line}`);
}

/** Tells how other devices get in, at the first of `urls` if they can. */
function invitation(urls: readonly string[], asked: boolean, language: Language): string[] {
  const say = serveCommandWords(language);
  const [url, ...others] = urls;
  if (url === undefined) return [say(asked ? 'noNetwork' : 'alone')];
  return [
    say('network', { url }),
    '',
    ...qrCode(url),
    '',
    ...(others.length > 0 ? [say('alsoAt', { urls: others.join('  ') })] : []),
  ];
}

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string | true;
  readonly data?: string;
  readonly publicUrl?: URL;
}

/** This module runs from dist/cli. */
const PAGE = new URL('../web/', import.meta.url);

export async function serve(options: ServeOptions, language: Language): Promise<void> {
  const say = serveCommandWords(language);
  if (!existsSync(new URL('index.html', PAGE)))
    throw new Failure(say('notBuilt', { folder: fileURLToPath(PAGE) }));
  const { port, publicUrl = null } = options;
  const host = options.host === true ? EVERYWHERE : options.host || LOOPBACK;
  const { store, notice } = await openStore(options.data, language);
  // A log that cannot be written, as on a full disk, must not end the games.
  process.stderr.on('error', () => undefined);
  const server = await createServer({
    page: PAGE,
    store,
    workers: startWorkers(),
    limits: SHARING_LIMITS,
    captainPause: CAPTAIN_PAUSE_MS,
    open: !isLoopback(host),
    publicUrl,
    logTo: process.stderr,
  });
  const ports = port === undefined ? Array.from({ length: PORTS_TRIED }, (_, at) => USUAL_PORT + at) : [port];
  const listening = await listen(server, ports, host);
  if (!listening.ok) {
    await server.close();
    const range = { first: USUAL_PORT, last: USUAL_PORT + PORTS_TRIED - 1 };
    const noneFree = port === undefined && listening.why !== 'noSuchHost';
    throw new Failure(
      noneFree ? say('noneFree', range) : say(listening.why, { port: port ?? USUAL_PORT, host }),
    );
  }
  // Whoever waits for the address may signal at once.
  const stopped = untilStopped(server);
  const { own, network } = addressesOf(boundTo(server));
  const moved = port === undefined && listening.port !== USUAL_PORT;
  print([
    say('ready', { url: own }),
    ...(moved ? [say('moved', { port: USUAL_PORT })] : []),
    ...invitation(publicUrl ? [publicUrl.href] : network, options.host !== undefined, language),
    printable(notice),
    say('stop'),
  ]);
  server.log.level = 'info';
  await stopped;
}
