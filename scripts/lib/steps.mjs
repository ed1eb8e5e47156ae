import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join, relative } from 'node:path';
import util from 'node:util';
import { beforeEnd, Problem } from './command.mjs';
import { BUILD_DIR, ROOT } from './paths.mjs';

/** @typedef {[program: string, ...args: string[]]} Command */
/** @typedef {Record<string, string | undefined>} Environment */

const NO_TELEMETRY = {
  GATSBY_TELEMETRY_DISABLED: '1',
  GATSBY_FEEDBACK_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  SUPABASE_TELEMETRY_DISABLED: '1',
  SUPABASE_NO_UPDATE_NOTIFIER: '1',
};
const KILL_AFTER_MS = 5000;
const LOG_LINES_SHOWN = 60;

/**
 * An installed package's program, started with no shell, on any system.
 * @param {string} name The package.
 * @param {string[]} args
 * @returns {Command}
 */
export function bin(name, ...args) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin: entry } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = typeof entry === 'string' ? entry : (entry[name] ?? Object.values(entry)[0]);
  return [process.execPath, join(folder, file), ...args];
}

/**
 * Runs a program that ends when this one does. It shares the terminal unless `onOutput` is given.
 * @param {Command} command
 * @param {{ cwd?: string, env?: Environment, isPatient?: boolean, onOutput?: (text: string) => void }} [options] A patient one has the lowest priority.
 * @returns {Promise<number>} Its exit code.
 */
export function run([program, ...args], { cwd = ROOT, env, isPatient, onOutput } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: onOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  if (isPatient && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => onOutput?.(text));

  return new Promise((resolve, reject) => {
    const exited = new Promise((done) => child.once('exit', done).once('error', done));
    const withdraw = beforeEnd(() => {
      // Whatever would follow this program must not begin.
      child.removeAllListeners('close').kill();
      setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
      return exited;
    });
    child.once('error', reject).once('close', (code) => {
      withdraw();
      resolve(code ?? 1);
    });
  });
}

/** @param {string} output */
function lastLine(output) {
  const lines = util.stripVTControlCharacters(output.slice(-2000)).split(/[\r\n]+/);
  return lines.findLast((line) => /\w/.test(line))?.trim() ?? '';
}

/**
 * Runs a long program with its progress on show, and its output only if it fails.
 * @param {string} title
 * @param {Command} command
 * @param {{ cwd?: string, env?: Environment }} [options]
 * @returns {Promise<string>} Its output.
 */
export async function runStep(title, command, options = {}) {
  const { stdout } = process;
  const started = Date.now();
  const seconds = () => `${Math.round((Date.now() - started) / 1000)} s`;
  const clearLine = stdout.isTTY ? '\r\x1B[K' : '';
  let output = '';

  /** @param {string} line */
  const show = (line) =>
    stdout.write(stdout.isTTY ? clearLine + line.slice(0, (stdout.columns || 80) - 1) : `${line}\n`);
  show(`${title}…`);
  const progress = setInterval(
    () => show(`${title}… ${seconds()}  ${lastLine(output)}`),
    stdout.isTTY ? 500 : 15_000,
  );
  const code = await run(command, { ...options, onOutput: (text) => (output += text) }).finally(() =>
    clearInterval(progress),
  );

  const log = join(BUILD_DIR, 'logs', `${title.toLowerCase().replace(/\W+/g, '-')}.log`);
  mkdirSync(join(log, '..'), { recursive: true });
  writeFileSync(log, output);
  stdout.write(`${clearLine}${code === 0 ? '✓' : '✗'} ${title} (${seconds()})\n`);
  if (code === 0) return output;
  const tail = output.trimEnd().split('\n').slice(-LOG_LINES_SHOWN).join('\n');
  throw new Problem(`${tail}\n\n${title} failed. The whole log is in ${relative(ROOT, log)}.`);
}
