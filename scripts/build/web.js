import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../root.js';

export async function buildPage(dist) {
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'src', 'web'),
    logLevel: 'warn',
    build: { outDir: join(dist, 'web') },
  });
}
