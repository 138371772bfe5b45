import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a script with Node until it prints an address. `stop` resolves to its exit code. For tests and benches. */
export async function startServing(args, options = {}) {
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => (output += text));
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      const address = /http:\/\/[\w.]+:\d+\//.exec(output);
      if (address) resolve(address[0]);
    });
    closed.then(() => reject(new Error(`The server ended without an address:\n${output}`)), reject);
  });
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    const [code] = await closed;
    return code;
  };
  return { url, stop, output: () => output };
}
