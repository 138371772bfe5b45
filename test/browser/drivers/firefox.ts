// Firefox over WebDriver BiDi, which it speaks without a separate driver.
import { EventEmitter, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { clickActions, startProgram, WINDOW, type Driver } from './driver.js';

const PREFERENCES = {
  'intl.accept_languages': 'en-GB',
  'ui.prefersReducedMotion': 1,
  // No name resolves, so Firefox cannot call home. The tests use 127.0.0.1.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.manage-offline-status': false,
};

export async function startFirefox(home: string): Promise<Driver> {
  const lines = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(home, 'user.js'), lines.join(''));
  const flags = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const firefox = startProgram('firefox-esr', flags, { env: { PATH: process.env.PATH, HOME: home } });
  const [address] = await firefox.until((output) => /ws:\/\/\S+(?=\n)/.exec(output));
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');

  const replies = new EventEmitter();
  socket.on('message', (data) => {
    const reply = JSON.parse(String(data));
    replies.emit(String(reply.id), reply);
  });
  let sent = 0;
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error, message }] = await once(replies, String(sent));
    if (error) throw new Error(`Firefox refused ${method}: ${error} ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async evaluate(expression) {
      const outcome = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
      return outcome.result.value;
    },
    click: (x, y) => send('input.performActions', { context, actions: clickActions(x, y) }),
    close() {
      socket.terminate();
      return firefox.stop();
    },
  };
}
