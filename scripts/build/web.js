import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from '../root.js';

const TEXT = /\.(html|js|css|svg|json|webmanifest)$/;

/** The server sends these copies to browsers that take them. Over plain http, browsers take only gzip. */
async function compress(path) {
  const bytes = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
}

export async function buildPage(dist) {
  const outDir = join(dist, 'web');
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'src', 'web'),
    logLevel: 'warn',
    build: { outDir },
  });
  const files = await readdir(outDir, { recursive: true });
  await Promise.all(files.filter((file) => TEXT.test(file)).map((file) => compress(join(outDir, file))));
}
