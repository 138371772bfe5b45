// WebKitGTK's MiniBrowser over WebDriver. It has no headless mode, so it gets a virtual display.
import { freePort } from '../../../scripts/free-port.js';
import { clickActions, startProgram, WINDOW, type Driver } from './driver.js';

export async function startWebKit(home: string): Promise<Driver> {
  const screen = startProgram('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x1024x24',
    '-nolisten',
    'tcp',
  ]);
  const [display] = await screen.until((output) => /^\d+$/m.exec(output));
  const port = await freePort();
  const server = startProgram('WebKitWebDriver', [`--port=${port}`], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${display}`,
      LANG: 'C.UTF-8',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  await server.until(() => send('status').catch(() => null));
  const { sessionId } = await send('session', { capabilities: {} });
  const session = `session/${sessionId}`;
  await send(`${session}/timeouts`, { script: 120_000 });
  await send(`${session}/window/rect`, WINDOW);
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) => send(`${session}/actions`, { actions: clickActions(x, y) }),
    async close() {
      await server.stop();
      await screen.stop();
    },
  };
}
