// Usage: npm test [-- STEP...]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { toolPath } from './root.js';
import { fail, node } from './run.js';

/** Runs a test runner that writes a JSON report, and reads its counts from it. */
function counted(start, count) {
  const folder = mkdtempSync(join(tmpdir(), 'bordada-report-'));
  const report = join(folder, 'report.json');
  try {
    const ok = start(report);
    return { ok, ...count(JSON.parse(readFileSync(report, 'utf8'))) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function unitTests() {
  const args = [toolPath('vitest'), 'run', '--allowOnly=false', '--reporter=default', '--reporter=json'];
  return counted(
    (report) => node([...args, `--outputFile.json=${report}`], { env: { ...process.env, NODE_ENV: 'test' } }),
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

async function browserTests() {
  const { ensureBrowser } = await import('./install-browser.js');
  console.log(`Using ${ensureBrowser()}`);
  const args = [toolPath('@playwright/test', 'playwright'), 'test', '--forbid-only', '--reporter=list,json'];
  return counted(
    (report) => node(args, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  );
}

const check = (...args) => ({ ok: node(args) });

const STEPS = {
  format: ['Format', () => check(toolPath('prettier'), '--check', '--log-level', 'warn', '.')],
  lint: ['Lint', () => check(toolPath('eslint'), '--max-warnings', '0', '.')],
  types: ['Types', () => check(toolPath('typescript', 'tsc'))],
  layers: ['Layers', () => check(join('scripts', 'layers.js'))],
  unit: ['Unit and property tests', unitTests],
  browser: ['Browser tests', browserTests],
};

async function attempt(step) {
  try {
    return await step();
  } catch (error) {
    console.error(error.message);
    return { ok: false };
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const unknown = names.find((name) => !Object.hasOwn(STEPS, name));
if (unknown !== undefined)
  fail(`There is no step "${unknown}". The steps are: ${Object.keys(STEPS).join(', ')}.`);

ensureInstalled();

const total = { passed: 0, failed: 0 };
const summary = [];
for (const [title, step] of names.map((name) => STEPS[name])) {
  console.log(`\n== ${title}`);
  const start = performance.now();
  // A check counts as one test, and a step that breaks without a failed test as one failure.
  const { ok, passed = ok ? 1 : 0, failed = 0 } = await attempt(step);
  total.passed += passed;
  total.failed += ok ? failed : Math.max(1, failed);
  summary.push(`${ok ? 'ok    ' : 'FAILED'} ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
}

console.log(`\n${summary.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
