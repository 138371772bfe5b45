import { ensureInstalled } from './install.js';
import { buildOrFail } from './run.js';

ensureInstalled();
console.error('Building…');
buildOrFail('web', 'cli');

process.argv.splice(2, 0, 'serve');
await import('../bin/bordada.js');
