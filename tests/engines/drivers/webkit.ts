import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, watchProgram } from '../../support/processes.ts';
import { SCREEN, type Point, type StartDriver, type Tab } from './Driver.ts';

/** Sends a command of https://www.w3.org/TR/webdriver2/ */
type Send = <Value>(method: string, path: string, body?: object) => Promise<Value>;

const ESCAPE = '\uE00C';
/** The toolbar of WebKit's MiniBrowser would keep its window wider than a phone. */
const NARROW_TOOLBAR = '* { min-width: 0; padding: 0; margin: 0; border: 0; }';

function sendTo(address: string): Send {
  return async (method, path, body) => {
    const response = await fetch(address + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

async function tabOf(send: Send): Promise<Tab> {
  const evaluate = <Value>(expression: string) =>
    send<Value>('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type: string, actions: object[]) =>
    send<undefined>('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Point) => ({ type: 'pointerMove', x, y, duration: 0 });
  const type = (text: string) =>
    act(
      'key',
      [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );

  const drawn = async () => {
    for (let frame = 0; frame < 3; frame++) await evaluate('new Promise(requestAnimationFrame)');
  };

  await drawn();
  const toolbar = await evaluate<number>('outerHeight - innerHeight');
  await send('POST', '/window/rect', { width: SCREEN.width, height: SCREEN.height + toolbar });
  await expect.poll(() => evaluate('{ width: innerWidth, height: innerHeight }')).toEqual(SCREEN);
  // A page that is opened while the window changes size stays black.
  await drawn();

  return {
    open: (url) => send('POST', '/url', { url }),
    evaluate,
    point: (first, ...others) =>
      act('pointer', [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...others.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    type,
    pressEscape: () => type(ESCAPE),
    async chooseFile(expression, file) {
      const [id] = Object.values(await evaluate<object>(expression));
      await send('POST', `/element/${id}/value`, { text: file });
    },
    async screenshot() {
      // It gives the last frame that was shown, however old.
      await drawn();
      return Buffer.from(await send<string>('GET', '/screenshot'), 'base64');
    },
    close: () => send('DELETE', ''),
  };
}

/** WebKitGTK has no headless mode, so it draws on a display in memory. */
export const startWebKit: StartDriver = async (proxy) => {
  const home = mkdtempSync(join(tmpdir(), 'arbolitos-webkit-'));
  mkdirSync(join(home, 'gtk-3.0'));
  writeFileSync(join(home, 'gtk-3.0/gtk.css'), NARROW_TOOLBAR);
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_CACHE_HOME: home,
    XDG_DATA_HOME: home,
    NO_AT_BRIDGE: '1',
    // Far cheaper than an imitated graphics card.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  const port = await freePort();
  // In a group of its own, since xvfb-run passes no signal on.
  const { child, ended } = watchProgram(
    spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], { env, detached: true }),
  );
  const stop = () => child.exitCode === null && process.kill(-child.pid!);
  process.once('exit', stop);

  const address = `http://127.0.0.1:${port}`;
  const send = sendTo(address);
  await Promise.race([
    expect(() => send('GET', '/status')).toPass({ timeout: 60_000 }),
    ended.then(({ output }) => Promise.reject(new Error(`WebKitWebDriver ended:\n${output}`))),
  ]);

  return {
    async newTab() {
      const alwaysMatch = { proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy } };
      const { sessionId } = await send<{ sessionId: string }>('POST', '/session', {
        capabilities: { alwaysMatch },
      });
      return tabOf(sendTo(`${address}/session/${sessionId}`));
    },
    async close() {
      process.off('exit', stop);
      stop();
      await ended;
      rmSync(home, { recursive: true, force: true });
    },
  };
};
