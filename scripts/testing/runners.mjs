import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../lib/paths.mjs';
import { bin, run } from '../lib/steps.mjs';

/** @typedef {import('./schedule.mjs').Tally} Tally */
/** @typedef {import('../lib/steps.mjs').Command} Command */
/** @typedef {{ name: string, isLive: boolean, isPatient?: boolean, env?: import('../lib/steps.mjs').Environment }} Layer */

export const RESULTS_DIR = join(ROOT, 'test-results');
const PROGRESS_MS = 20_000;
const LINES_SHOWN = 200;

/** @param {string} line */
const say = (line) => console.log(process.stdout.isTTY ? `\r\x1B[K${line}` : line);

/** @param {Layer} layer */
const tallyFileOf = ({ name }) => join(RESULTS_DIR, `${name}.json`);

/**
 * Layers that run side by side show their progress, and their output only if they fail.
 * @param {Layer} layer
 * @param {Command} command
 * @returns {Promise<boolean>} Whether it succeeded.
 */
async function runLayer(layer, command) {
  const { name, isLive, isPatient, env } = layer;
  mkdirSync(RESULTS_DIR, { recursive: true });
  rmSync(tallyFileOf(layer), { force: true });
  if (isLive) return (await run(command, { env })) === 0;

  let output = '';
  const lines = () => stripVTControlCharacters(output).trimEnd().split('\n');
  const started = Date.now();
  const seconds = () => `${Math.round((Date.now() - started) / 1000)} s`;
  say(`${name}…`);
  const progress = setInterval(
    () => say(`${name}… ${seconds()}  ${lines().pop()?.trim().slice(0, 100)}`),
    PROGRESS_MS,
  );
  const code = await run(command, { env, isPatient, onOutput: (text) => (output += text) }).finally(() =>
    clearInterval(progress),
  );

  const log = join(RESULTS_DIR, `${name}.log`);
  writeFileSync(log, output);
  if (code === 0) say(`✓ ${name} (${seconds()})`);
  else {
    const telling = lines().filter((line) => !/^\s*(✓|PASS)/.test(line));
    say(
      `\n${telling.slice(-LINES_SHOWN).join('\n')}\n\n✗ ${name} (${seconds()}). The whole log is in ${relative(ROOT, log)}.\n`,
    );
  }
  return code === 0;
}

/**
 * @template Report
 * @param {Layer} layer
 * @param {Command} command
 * @param {(report: Report) => Tally} count Reads the JSON that the command leaves.
 * @returns {Promise<Tally>}
 */
async function runAndCount(layer, command, count) {
  const succeeded = await runLayer(layer, command);
  const file = tallyFileOf(layer);
  if (!existsSync(file)) return { passed: 0, failed: 1, notes: ['It stopped before it could report.'] };
  const tally = count(JSON.parse(readFileSync(file, 'utf8')));
  return { ...tally, failed: Math.max(tally.failed, succeeded ? 0 : 1) };
}

/** @param {number} count */
const notRun = (count) => (count > 0 ? [`${count} DID NOT RUN: skipped, or left out by the filter.`] : []);

/**
 * A command that counts as one test.
 * @param {Layer} layer
 * @param {Command} command
 * @returns {Promise<Tally>}
 */
export async function runCheck(layer, command) {
  return (await runLayer(layer, command)) ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 };
}

/**
 * @param {Layer} layer
 * @param {string[]} args
 */
export function runJest(layer, args) {
  const command = bin('jest', ...args, '--passWithNoTests', '--json', `--outputFile=${tallyFileOf(layer)}`);
  return runAndCount(
    layer,
    command,
    (/** @type {import('@jest/test-result').AggregatedResult} */ report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
      notes: notRun(report.numPendingTests + report.numTodoTests),
    }),
  );
}

/**
 * Runs the Playwright project of the layer's name.
 * @param {Layer} layer
 * @param {string[]} args
 */
export function runPlaywright(layer, args) {
  const { name } = layer;
  const options = [
    `--project=${name}`,
    `--output=${join(RESULTS_DIR, name)}`,
    '--reporter=list,json',
    '--pass-with-no-tests',
  ];
  const env = { ...layer.env, PLAYWRIGHT_JSON_OUTPUT_FILE: tallyFileOf(layer) };
  return runAndCount(
    { ...layer, env },
    bin('@playwright/test', 'test', ...args, ...options),
    (/** @type {import('@playwright/test/reporter').JSONReport} */ { stats, errors }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky + errors.length,
      notes: notRun(stats.skipped),
    }),
  );
}

/**
 * @param {string[]} args
 * @returns {Command}
 */
export const visualCommand = (...args) => [process.execPath, '--import=tsx', 'tests/visual/cli.ts', ...args];

/**
 * @param {Layer} layer
 * @param {string[]} args
 */
export function runVisual(layer, args) {
  return runAndCount(
    layer,
    visualCommand(...args, `--tally=${tallyFileOf(layer)}`),
    (/** @type {Tally} */ tally) => tally,
  );
}
