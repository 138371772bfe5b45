import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** The little that each browser must do by its own protocol. `Device` builds the rest on it. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The expression gives a promise of a string. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 500, height: 900 };

/** A click, as WebDriver and WebDriver BiDi both write it. */
export const clickActions = (x: number, y: number) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

/** Runs a program in a process group of its own, so that `stop` ends its children too. */
export function startProgram(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = () => isRunning() && process.kill(-child.pid);
  process.once('exit', kill);
  return {
    /** Waits until `probe`, which is given all that the program has printed, finds something. */
    async until<T>(probe: (output: string) => T) {
      while (isRunning()) {
        const found = await probe(output);
        if (found) return found;
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      throw new Error(`${program} ended:\n${output}`);
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
