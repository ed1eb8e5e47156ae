import type { Page } from '@playwright/test';

// What the fallbacks name. Chromium counts those as web fonts too, since a `@font-face` sets their measures.
const FALLBACKS = /^(Arial|Liberation|Roboto|Times)/;

/** The system's fonts among those that Chromium really draws the page's headings and paragraphs with. */
export async function systemFontsOf(page: Page): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const { nodeIds } = await devtools.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector: 'h1,p' });
  const drawn = await Promise.all(
    nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  await devtools.detach();
  const system = drawn
    .flatMap(({ fonts }) => fonts)
    .filter((font) => !font.isCustomFont || FALLBACKS.test(font.familyName));
  return [...new Set(system.map(({ familyName }) => familyName))];
}
