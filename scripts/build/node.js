import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { build } from 'vite';
import { MANIFEST, ROOT, toolPath } from '../root.js';
import { fail, node } from '../run.js';

const SOURCE = join(ROOT, 'src');

const MODULES = { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' };

/** See bin/launch.js. */
const COMMON_JS = {
  format: 'cjs',
  strict: true,
  dynamicImportInCjs: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
};

/** Whatever package.json lists under `dependencies` is loaded at run time; the rest is bundled. */
function bundle(outDir, input, output, licences = 'licences.md') {
  return build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: Object.keys(MANIFEST.dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      license: { fileName: licences },
      rolldownOptions: { input, output },
    },
  });
}

function findWorkers() {
  const workers = {};
  for (const file of readdirSync(SOURCE, { recursive: true })) {
    if (!file.endsWith('.worker.ts') || file.startsWith(`web${sep}`)) continue;
    const name = basename(file, '.ts');
    if (name in workers) fail(`Two workers are called ${name}: ${workers[name]} and ${file}`);
    workers[name] = join(SOURCE, file);
  }
  return workers;
}

/** All of it lands in one folder, so `new URL('./NAME.worker.js', import.meta.url)` finds a worker from any module. */
export async function buildCommand(dist) {
  const folder = join(dist, 'cli');
  rmSync(folder, { recursive: true, force: true });
  await bundle(folder, { main: join(SOURCE, 'cli', 'main.ts') }, COMMON_JS);
  const workers = findWorkers();
  if (Object.keys(workers).length > 0) await bundle(folder, workers, MODULES, 'worker-licences.md');
  const warm = [join(ROOT, 'scripts', 'build', 'warm.js'), folder, 'shot', 'examples/broadside.yaml'];
  if (!node(warm, { stdio: ['ignore', 'ignore', 'inherit'] })) fail('The built command did not run.');
}

/** tsc declares every module behind the library, and some of those import packages that are only bundled. */
function dropPrivateDeclarations(folder) {
  const reached = new Set([join(folder, 'index.d.ts')]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(
      /(?:from |import ?\(?)['"](\.[^'"]*)\.js['"]/g,
    )) {
      reached.add(resolve(file, '..', `${path}.d.ts`));
    }
  }
  for (const file of readdirSync(folder, { recursive: true })) {
    if (file.endsWith('.d.ts') && !reached.has(join(folder, file))) rmSync(join(folder, file));
  }
}

export async function buildLibrary(dist) {
  await bundle(dist, { index: join(SOURCE, 'index.ts') }, MODULES);
  const types = join(dist, 'types');
  if (!node([toolPath('typescript', 'tsc'), '-p', 'tsconfig.types.json', '--outDir', types])) {
    fail('The declarations could not be written.');
  }
  dropPrivateDeclarations(types);
}
