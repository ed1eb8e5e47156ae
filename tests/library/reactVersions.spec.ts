import { expect, test } from '@playwright/test';
import { donate, openHost, serveGuestApp, show } from './guestPage.ts';
import { INSTALL_TIMEOUT, installApp } from './installApp.ts';

test.describe.configure({ mode: 'serial', timeout: INSTALL_TIMEOUT });

for (const react of [18, 19] as const) {
  test.describe(`with React ${react}`, () => {
    test('it installs beside the one React, and renders on a server', () => {
      const { run } = installApp(react);
      expect(run('npm ls react --all --parseable').trim().split('\n')).toHaveLength(1);
      expect(run(`node -p "require('react').version"`)).toMatch(new RegExp(`^${react}\\.`));
      expect(run('node server.mjs')).toContain('<h1>Let us plant</h1>');
    });

    test('on a server, the light provider has its words, and a scope leaves an empty place', () => {
      const [light, scoped] = installApp(react).run('node guest/server.mjs').trim().split('\n');
      expect(light).toContain('Number of trees');
      expect(scoped).toBe('<div data-arbolitos=""></div>');
    });

    test('its types check the apps and refuse wrong props', () => {
      expect(installApp(react).run(`node "${require.resolve('typescript/bin/tsc')}" --project .`)).toBe('');
    });

    test('a card takes a gift under each provider, with a silent console', async ({ page }) => {
      const site = await serveGuestApp(installApp(react));
      try {
        const complaints = await openHost(page, site.url, 'clean');
        for (const scene of ['card', 'lightCard', 'pageCard']) {
          await page.evaluate('delete window.order');
          await show(page, scene);
          await donate(page);
        }
        await show(page, 'parts');
        await page.getByRole('button', { name: 'Plant', exact: true }).click();
        await expect(page.getByRole('alert')).toHaveText('Planted');
        expect(complaints).toEqual([]);
      } finally {
        await site.stop();
      }
    });
  });
}
