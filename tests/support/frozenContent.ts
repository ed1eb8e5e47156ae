// As in scripts/lib/content.mjs, which Playwright cannot load.
import { join } from 'node:path';

export const FROZEN_DIR = join(__dirname, '../fixtures/content/0.1.0');
export const FROZEN_MODULES = join(__dirname, '../fixtures/content/generated');
