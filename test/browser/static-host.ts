import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import files from '@fastify/static';
import { fastify } from 'fastify';
import { buildWorker } from '../../scripts/build/web.js';
import { ROOT } from '../../scripts/root.js';
import { test as base } from './support.js';

const FOLDER = '/club/games/bordada/';

/** Turns a copy of the build into a later release: every script has a new name, and the old ones are gone. */
async function release(root: string) {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const scripts = readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.js'));
  rmSync(join(root, 'sw.js'));
  for (const path of paths.filter((each) => /^assets.*\.js$|^index\.html$/.test(each))) {
    const text = scripts.reduce(
      (all, name) => all.replaceAll(name, name.replace(/js$/, 'next.js')),
      readFileSync(join(root, path), 'utf8'),
    );
    writeFileSync(join(root, path), text.replace('<html ', '<html data-release="next" '));
    renameSync(join(root, path), join(root, path.replace(/js$/, 'next.js')));
  }
  await buildWorker(root);
}

interface Host {
  port: number;
  release(): Promise<void>;
  /** Unlike the browser's own switch, this leaves a service worker no way round. */
  stop(): Promise<void>;
}

/** Serves a copy of the built page from a folder of a plain web host, under the name `hostname`. */
export const test = base.extend<{ host: Host; hostname: string }>({
  serviceWorkers: 'allow',
  hostname: ['127.0.0.1', { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { outputDir }) => {
    const root = join(outputDir, 'site');
    cpSync(join(ROOT, 'dist', 'web'), root, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    const server = fastify({ forceCloseConnections: true });
    await server.register(files, { root, prefix: FOLDER });
    let asked = 0;
    for (const path of ['api/games', 'healthz']) server.get(FOLDER + path, () => `answer ${++asked}`);
    await server.listen({ host: '127.0.0.1', port: 0 });
    await use({ port: server.addresses()[0].port, release: () => release(root), stop: () => server.close() });
    await server.close();
  },
  baseURL: ({ host, hostname }, use) => use(`http://${hostname}:${host.port}${FOLDER}`),
});
