import { ensureContent, FROZEN } from '../lib/content.mjs';

/** The global setup of Jest and Playwright, so that they also work when run directly. */
export default () => ensureContent(FROZEN);
