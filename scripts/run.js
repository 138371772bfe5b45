import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** Runs a program in the project's root, in full view, and tells whether it succeeded. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`${program} did not run: ${error.message}`);
  return status === 0;
}

export function node(args, options) {
  return run(process.execPath, args, options);
}

/** How to start npm: on Windows `npm` is a batch file, which needs a shell, so npm's own script is better. */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return [process.execPath, [script, ...args]];
  return process.platform === 'win32' ? ['cmd', ['/c', 'npm', ...args]] : ['npm', args];
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Builds the given parts, or all, in a process of its own: the bundler's memory goes with it. */
export function buildOrFail(...parts) {
  if (!node([join(ROOT, 'scripts', 'build.js'), ...parts])) fail('The build failed.');
}
