import { existsSync } from 'node:fs';
import { findProgram } from './findProgram.mjs';

// The headless shell is the same engine with far less around it.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * The browser in CHROME_PATH or on the PATH. With neither, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist. Correct it or unset it.`);
  }
  return findProgram(...NAMES);
}
