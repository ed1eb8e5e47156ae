import type { Browser } from '@playwright/test';
import { MODES } from '../../../.storybook/modes.ts';
import { PAGES } from '../../site/pages.ts';
import { siteUrl } from '../../support/servers.ts';
import { firstLoad, type FirstLoad } from './firstLoad.ts';
import { round, TREE } from './sample.ts';

const worst = (loads: FirstLoad[], figure: 'scriptKilobytes' | 'layoutShift'): number =>
  Math.max(...loads.map((load) => load[figure]));

/** Every page, at both widths. Each kind is shown by its worst. */
export async function weighPages(browser: Browser, floorUrl: string): Promise<void> {
  const floor = await firstLoad(browser, floorUrl, MODES.phone.viewport);
  const kinds = new Map([['tree', [TREE.url]]]);
  for (const { route, path } of PAGES) kinds.set(route, [...(kinds.get(route) ?? []), siteUrl() + path]);

  const rows = { floor: { 'script KB': round(floor.scriptKilobytes, 1) } };
  for (const [kind, urls] of kinds) {
    const [phone, desktop]: FirstLoad[][] = [[], []];
    for (const url of urls) {
      phone.push(await firstLoad(browser, url, MODES.phone.viewport));
      desktop.push(await firstLoad(browser, url, MODES.desktop.viewport));
    }
    rows[kind] = {
      pages: urls.length,
      'script KB': round(worst(phone, 'scriptKilobytes'), 1),
      '× floor': round(worst(phone, 'scriptKilobytes') / floor.scriptKilobytes, 3),
      form: phone[0].hasForm,
      'shift, phone': round(worst(phone, 'layoutShift'), 4),
      'shift, desktop': round(worst(desktop, 'layoutShift'), 4),
      'in a fallback font': [...phone, ...desktop].filter(({ isInFallback }) => isInFallback).length,
    };
  }
  console.table(rows);
}
