import type { LaunchOptions } from '@playwright/test';
import { existsSync, statfsSync } from 'node:fs';
import { findChromium } from '../../scripts/testing/chromium.mjs';

export function launchOptions(...moreArguments: string[]): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      // Nothing can leave this machine, even in a test that fails for trying.
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ...moreArguments,
    ],
  };
}

const SHARED_MEMORY = '/dev/shm';

/** A container may give it only 64 MB, which crashes a tab. */
function hasSharedMemory(): boolean {
  if (!existsSync(SHARED_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(SHARED_MEMORY);
  return bavail * bsize > 2e9;
}

/** Costs less processor time in all, and draws the same. Not for a benchmark, which needs a visitor's browser. */
export function thriftyLaunchOptions(...moreArguments: string[]): LaunchOptions {
  // A test's page is gone before optimised code or a small heap would pay off.
  const engine = '--js-flags=--no-turbofan --min-semi-space-size=32 --single-threaded-gc';
  return {
    ...launchOptions(engine, ...moreArguments),
    // Playwright's default passes every frame through files on the disk.
    ignoreDefaultArgs: hasSharedMemory() ? ['--disable-dev-shm-usage'] : [],
  };
}
