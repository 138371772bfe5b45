// Usage: npm test [-- [all] STEP...]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { ROOT, toolPath } from './root.js';
import { fail } from './run.js';

const LEFT_OUT = `Skipped: the wide tests (more themes, screen sizes and languages, the packed install, longer random runs,
and those in Firefox and WebKit or with PostgreSQL, nginx, LibreOffice, zbar or actionlint). \`npm test -- all\` runs them too.`;

const words = process.argv.slice(2);
const all = words.includes('all');

/** Runs a script. With `quiet`, what it prints is kept, to be shown when nothing else is printing. */
async function node(args, { env, quiet } = {}) {
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, BORDADA_ALL: all ? '1' : '', ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  return { ok: status === 0, output };
}

/** Runs a test runner that writes a JSON report, and reads its counts from it. */
async function counted(start, count) {
  const folder = mkdtempSync(join(tmpdir(), 'bordada-report-'));
  const report = join(folder, 'report.json');
  try {
    const { ok } = await start(report);
    return { ok, ...count(JSON.parse(readFileSync(report, 'utf8'))) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function unitTests() {
  const args = [toolPath('vitest'), 'run', '--allowOnly=false', '--reporter=default', '--reporter=json'];
  return counted(
    (report) => node([...args, `--outputFile.json=${report}`], { env: { NODE_ENV: 'test' } }),
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

async function browserTests() {
  const { ensureBrowser } = await import('./install-browser.js');
  const { findTestBrowser } = await import('./browser.js');
  ensureBrowser();
  console.log(`Using ${findTestBrowser()}`);
  const args = [toolPath('@playwright/test', 'playwright'), 'test', '--forbid-only', '--reporter=list,json'];
  return counted(
    (report) => node(args, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  );
}

const check = (...args) => node(args, { quiet: true });

/** A cache misses a fault that a change of types makes in an unchanged file, so `all` goes without. */
const cached = (name) => (all ? [] : ['--cache', '--cache-location', join('.cache', name)]);

const CHECKS = {
  format: [
    'Format',
    () => check(toolPath('prettier'), '--check', '--log-level', 'warn', ...cached('format'), '.'),
  ],
  lint: ['Lint', () => check(toolPath('eslint'), '--max-warnings', '0', ...cached('lint'), '.')],
  types: ['Types', () => check(toolPath('typescript', 'tsc'))],
  layers: ['Layers', () => check(join('scripts', 'layers.js'))],
};
const TESTS = {
  unit: ['Unit and property tests', unitTests],
  browser: ['Browser tests', browserTests],
};

const steps = Object.keys({ ...CHECKS, ...TESTS });
const named = words.filter((word) => word !== 'all');
const unknown = named.find((name) => !steps.includes(name));
if (unknown !== undefined) fail(`There is no step "${unknown}". The steps are: ${steps.join(', ')}.`);

async function inTurn(group, announce) {
  const results = [];
  for (const [name, [title, step]] of Object.entries(group)) {
    if (named.length > 0 && !named.includes(name)) continue;
    announce?.(title);
    const start = performance.now();
    const result = await step().catch((error) => ({ ok: false, output: error.message }));
    results.push({ title, seconds: Math.round((performance.now() - start) / 1000), ...result });
  }
  return results;
}

ensureInstalled();

const heading = (title) => console.log(`\n== ${title}`);
const results = (await Promise.all([inTurn(CHECKS), inTurn(TESTS, heading)])).flat();

const total = { passed: 0, failed: 0 };
const summary = [];
// A check counts as one test, and a step that breaks without a failed test as one failure.
for (const { title, seconds, output, ok, passed = ok ? 1 : 0, failed = 0 } of results) {
  if (output) {
    heading(title);
    console.log(output.trim());
  }
  total.passed += passed;
  total.failed += ok ? failed : Math.max(1, failed);
  summary.push(`${ok ? 'ok    ' : 'FAILED'} ${title} (${seconds} s)`);
}

console.log(`\n${summary.join('\n')}\n`);
if (!all) console.log(`${LEFT_OUT}\n`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
