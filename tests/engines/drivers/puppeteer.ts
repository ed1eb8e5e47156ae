import { launch, type ElementHandle, type LaunchOptions } from 'puppeteer-core';
import { findFirefox } from '../../../scripts/testing/engines.mjs';
import { launchOptions } from '../../support/browser.ts';
import { SCREEN, type Driver, type StartDriver } from './Driver.ts';

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: SCREEN, timeout: 0 });
  return {
    close: () => browser.close(),
    async newTab() {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      return {
        open: async (url) => void (await page.goto(url, { timeout: 0 })),
        evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
        async point(first, ...others) {
          await page.mouse.move(first.x, first.y);
          await page.mouse.down();
          for (const { x, y } of others) await page.mouse.move(x, y);
          await page.mouse.up();
        },
        type: (text) => page.keyboard.type(text),
        pressEscape: () => page.keyboard.press('Escape'),
        async chooseFile(expression, file) {
          await ((await page.evaluateHandle(expression)) as ElementHandle<HTMLInputElement>).uploadFile(file);
        },
        screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
        close: () => context.close(),
      };
    },
  };
}

/** Puppeteer turns off updates, telemetry's upload, studies and Safe Browsing. These are what Firefox would still call. */
const QUIET = {
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.usage.uploadEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'extensions.systemAddon.update.enabled': false,
};

export const startFirefox: StartDriver = (proxy) => {
  const [host, port] = proxy.split(':');
  return start({
    browser: 'firefox',
    executablePath: findFirefox(),
    // Without it, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...QUIET,
      'network.proxy.type': 1,
      'network.proxy.http': host,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': host,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.testing_localhost_is_secure_when_hijacked': true,
      // These only save processor time.
      'layout.frame_rate': 20,
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.newtab.preload': false,
      // As on a phone, a scroll bar takes no width.
      'ui.useOverlayScrollbars': 1,
    },
  });
};

export const startChromium: StartDriver = (proxy) => {
  const { executablePath, args = [] } = launchOptions();
  const own = args.filter((argument) => argument !== '--no-proxy-server');
  return start({
    executablePath,
    args: [...own, '--no-sandbox', `--proxy-server=${proxy}`, '--proxy-bypass-list=<-loopback>'],
  });
};
