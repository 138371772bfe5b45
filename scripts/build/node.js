import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { build } from 'vite';
import { MANIFEST, ROOT, toolPath } from '../root.js';

const SOURCE = join(ROOT, 'src');

/** Whatever package.json lists under `dependencies` is loaded at run time; the rest is bundled. */
function bundle(outDir, input, emptyOutDir) {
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
      emptyOutDir,
      license: { fileName: 'licences.md' },
      rolldownOptions: { input, output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } },
    },
  });
}

/** All of it lands in one folder, so `new URL('./NAME.worker.js', import.meta.url)` finds a worker from any module. */
export async function buildCommand(dist) {
  const input = { main: join(SOURCE, 'cli', 'main.ts') };
  for (const file of readdirSync(SOURCE, { recursive: true })) {
    if (!file.endsWith('.worker.ts') || file.startsWith(`web${sep}`)) continue;
    const name = basename(file, '.ts');
    if (name in input) throw new Error(`Two workers are called ${name}: ${input[name]} and ${file}`);
    input[name] = join(SOURCE, file);
  }
  await bundle(join(dist, 'cli'), input, true);
}

export async function buildLibrary(dist) {
  await bundle(dist, { index: join(SOURCE, 'index.ts') }, false);
  const project = join(ROOT, 'tsconfig.types.json');
  execFileSync(
    process.execPath,
    [toolPath('typescript', 'tsc'), '-p', project, '--outDir', join(dist, 'types')],
    {
      stdio: 'inherit',
    },
  );
}
