import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { ROOT } from '../root.js';

/** These scripts find the project from where they are, so they stay there. */
const scriptsInPlace = {
  name: 'scripts-in-place',
  enforce: 'pre',
  resolveId(source, importer) {
    const path = source.startsWith('.') && importer ? resolve(importer, '..', source) : '';
    return path.startsWith(join(ROOT, 'scripts') + sep)
      ? { id: pathToFileURL(path).href, external: true }
      : null;
  },
};

/** Compiles a bench as the product is compiled: a TypeScript loader's wrappers would be timed too. */
export async function bundleBench(file) {
  const outDir = join(ROOT, '.cache', 'bench');
  await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    plugins: [scriptsInPlace],
    build: { ssr: join(ROOT, 'bench', file), target: 'node20', outDir },
  });
  return join(outDir, file.replace(/\.ts$/, '.js'));
}
