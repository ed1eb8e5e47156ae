import type { Browser } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { Camera, type Capture } from './Camera.ts';
import { serveStorybook } from './serveStorybook.ts';
import { ShotQueue } from './ShotQueue.ts';
import type { Shot } from './shots.ts';

const TABS = Math.min(Math.max(availableParallelism(), 2), 6);
const GIVE_UP_MS = 90_000;

export async function inTime<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it did not finish in ${GIVE_UP_MS / 1000} s`)), GIVE_UP_MS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** Photographs each shot once, in several tabs. */
export async function captureAll(
  browser: Browser,
  storybookDir: string,
  shots: Shot[],
  onCapture: (shot: Shot, capture: Capture) => Promise<void>,
): Promise<void> {
  const server = await serveStorybook(storybookDir);
  const queue = new ShotQueue(shots);

  async function work(): Promise<void> {
    let camera: Camera | undefined;
    for (let shot = queue.next(); shot; shot = queue.next(shot.mode)) {
      if (camera?.mode !== shot.mode) {
        await camera?.close();
        camera = await inTime(Camera.open(browser, server.url, shot.mode));
      }
      const capture = await inTime(camera.shoot(shot)).catch((error: Error): Capture => ({
        problems: [error.message],
      }));
      if (!capture.png) {
        // What a broken story left behind must not fail the next one.
        await camera.close();
        camera = undefined;
      }
      await onCapture(shot, capture);
    }
    await camera?.close();
  }

  await Promise.all(Array.from({ length: TABS }, work)).finally(server.stop);
}
