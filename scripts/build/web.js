import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from '../root.js';

const TEXT = /\.(html|js|css|svg|json|webmanifest)$/;

/** The server sends these copies to browsers that take them. Over plain http, browsers take only gzip. */
async function compress(path, hasty) {
  const bytes = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  const params = { [constants.BROTLI_PARAM_QUALITY]: hasty ? 4 : constants.BROTLI_MAX_QUALITY };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Every file of the built page, as the service worker lists them. */
async function builtFiles(outDir) {
  const found = await readdir(outDir, { recursive: true, withFileTypes: true });
  const urls = found
    .filter((entry) => entry.isFile())
    .map((entry) => relative(outDir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const digest = async (url) =>
    createHash('sha256')
      .update(await readFile(join(outDir, url)))
      .digest('hex')
      .slice(0, 16);
  return Promise.all(
    urls.sort().map(async (url) => ({ url, revision: url.startsWith('assets/') ? null : await digest(url) })),
  );
}

/** The list is part of the worker's text, so a change to any file makes it a new worker. */
export async function buildWorker(outDir) {
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    define: { BUILT_FILES: JSON.stringify(await builtFiles(outDir)), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: 'src/web/offline/worker.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
      license: { fileName: 'licences-sw.md' },
    },
  });
}

export async function buildPage(dist, hasty = false) {
  const outDir = join(dist, 'web');
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'src', 'web'),
    logLevel: 'warn',
    build: { outDir },
  });
  await buildWorker(outDir);
  const files = await readdir(outDir, { recursive: true });
  await Promise.all(
    files.filter((file) => TEXT.test(file)).map((file) => compress(join(outDir, file), hasty)),
  );
}
