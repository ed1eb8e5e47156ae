import type { Browser } from '@playwright/test';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../scripts/lib/fingerprint.mjs';
import { makeIfStale } from '../../scripts/lib/stamps.mjs';
import { captureAll } from './captureAll.ts';
import { Pictures } from './Pictures.ts';
import { platformOf } from './platform.ts';
import { listShots } from './shots.ts';

const CAMERA = [
  'tests/visual',
  'tests/support/browser.ts',
  '.storybook/modes.ts',
  'site/build/pictureFiles.ts',
];

interface Reference {
  commit: string;
  storybookDir: string;
  /** Keeps the pictures for the next run, until the commit, the platform or the way of drawing changes. */
  folder: string;
}

/** Draws another commit's stories on this machine, to stand in for the baselines. */
export async function drawReference(
  browser: Browser,
  { commit, storybookDir, folder }: Reference,
  filters: string[],
): Promise<Pictures> {
  const settings = [commit, platformOf(browser), browser.version()];
  const inputs = fingerprint(join(__dirname, '../..'), CAMERA, { except: /baselines|\.spec\./, settings });
  await makeIfStale(folder, inputs, () => rmSync(folder, { recursive: true, force: true }));

  const pictures = new Pictures(folder);
  const shots = listShots(storybookDir, filters)
    .filter(({ name }) => !pictures.fileOf(name))
    .map((shot) => ({ ...shot, checksAccessibility: false }));
  const label = commit.slice(0, 7);
  if (shots.length > 0) console.log(`Drawing ${shots.length} pictures of ${label}…`);
  await captureAll(browser, storybookDir, shots, async ({ name }, { png, problems }) => {
    if (png) await pictures.save(name, png);
    else console.log(`${name} could not be drawn at ${label}, so it has no baseline: ${problems.join()}`);
  });
  return pictures;
}
