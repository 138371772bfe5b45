// npm runs this after an install in the checkout, before it packs, and when it installs from a git URL.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureInstalled } from './install.js';
import { ROOT } from './root.js';
import { buildOrFail, fail } from './run.js';

const {
  npm_command: command,
  npm_config_local_prefix: prefix = ROOT,
  npm_config_global: global,
} = process.env;
const justInstalled =
  ['ci', 'install'].includes(command) && relative(prefix, ROOT) === '' && global !== 'true';

// From a git URL, `npm install -g` links to a temporary clone and then deletes it.
if (global === 'true' && process.env._PACOTE_NO_PREPARE_) {
  fail('npm cannot install a git URL globally. Run `npm pack URL`, then `npm install -g` on the file.');
}

if (!justInstalled) ensureInstalled();
if (existsSync(join(ROOT, 'node_modules', 'vite'))) buildOrFail();
else
  console.error(
    'Not built: this install left out the development tools. `npm start` installs them and builds.',
  );
