// Usage: node warm.js FOLDER ARGUMENT... Runs the command built in FOLDER, and saves the code that V8 compiled.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../../bin/launch.js';

const [folder] = process.argv.splice(2, 1);
const scripts = launch(pathToFileURL(`${folder}/`));

process.on('exit', () => {
  for (const [path, script] of scripts) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, script.createCachedData());
  }
});
