// Checks the imports of ./src against .dependency-cruiser.js.
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { cruise, format } from 'dependency-cruiser';
import config from '../.dependency-cruiser.js';
import { fail } from './run.js';

const { output: result } = await cruise(['src'], { ...config.options, validate: true, ruleSet: config });

// With a TypeScript that it does not support, dependency-cruiser reads nothing and is content.
const seen = new Set(result.modules.map((module) => module.source));
const sources = readdirSync('src', { recursive: true })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => `src/${file.replaceAll(sep, '/')}`);
const unseen = sources.find((file) => !seen.has(file));
if (sources.length === 0 || unseen) fail(`The layers were not checked: ${unseen ?? 'src'} was not read.`);

const { output, exitCode } = await format(result, { outputType: 'err' });
console.log(output.trim());
process.exitCode = exitCode === 0 ? 0 : 1;
