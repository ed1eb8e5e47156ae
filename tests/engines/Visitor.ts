import { expect, test } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { inspect } from 'node:util';
import sharp from 'sharp';
import { siteUrl } from '../support/servers.ts';
import { SCREEN, type Tab } from './drivers/Driver.ts';
import type * as probe from './probe.ts';
import type { Target } from './probe.ts';

type Probe = typeof probe;

export const role = (role: string, name?: string | RegExp, within?: Target): Target => ({
  role,
  name,
  within,
});
export const label = (label: string | RegExp, within?: Target): Target => ({ label, within });
export const text = (text: string | RegExp, within?: Target): Target => ({ text, within });

/** As source code, which unlike JSON can hold a regular expression. */
const written = (target?: Target): string => inspect(target, { depth: null, breakLength: Infinity });

const PATIENCE = { timeout: 40_000, intervals: [100, 250, 500] };

/** A person with a phone. Each action waits until the page is ready for it. */
export class Visitor {
  private pictures = 0;

  constructor(readonly tab: Tab) {}

  /** Calls a function of probe.ts until it answers, and until `check` accepts the answer. */
  async ask<Name extends keyof Probe, Answer = Awaited<ReturnType<Probe[Name]>>>(
    name: Name,
    target?: Target,
    check?: (answer: Answer) => void,
  ): Promise<Answer> {
    const call = `probe.${name}(${written(target)})`;
    let answer!: Answer;
    await expect(async () => {
      answer = await this.tab.evaluate(call).catch((error) => Promise.reject(new Error(`${call}: ${error}`)));
      check?.(answer);
    }, call).toPass(PATIENCE);
    return answer;
  }

  private confirm(name: 'isHydrated' | 'isOnScreen' | 'hasFocus', target?: Target): Promise<unknown> {
    return this.ask(name, target, (answer) => expect(answer, `${name} ${written(target)}`).toBe(true));
  }

  hydrated = () => this.confirm('isHydrated');
  settled = () => this.ask('unfinished', undefined, (things) => expect(things).toEqual([]));
  seesOnScreen = (target: Target) => this.confirm('isOnScreen', target);
  isFocusedOn = (target: Target) => this.confirm('hasFocus', target);
  sees = (target: Target) => this.ask('textOf', target);
  counts = (target: Target, count: number) =>
    this.ask('count', target, (found) => expect(found, written(target)).toBe(count));

  async visit(path: string): Promise<void> {
    await this.tab.open(siteUrl() + path);
    await this.hydrated();
  }

  async isAt(path: string): Promise<void> {
    await expect.poll(() => this.tab.evaluate('location.href'), PATIENCE).toBe(siteUrl() + path);
  }

  async tap(target: Target): Promise<void> {
    await this.tab.point(await this.ask('aim', target));
  }

  async fill(target: Target, value: string): Promise<void> {
    await this.tap(target);
    await this.isFocusedOn(target);
    await this.ask('selectText', target);
    await this.tab.type(value);
  }

  /** From the right of the screen to its left, at the height of the target. */
  async dragLeft(target: Target): Promise<void> {
    const { y } = await this.ask('aim', target);
    const [first, ...others] = [0.75, 0.6, 0.45, 0.3, 0.1].map((share) => ({
      x: Math.round(SCREEN.width * share),
      y,
    }));
    await this.tab.point(first!, ...others);
  }

  async chooseFile(target: Target, file: string): Promise<void> {
    await this.sees(target);
    await this.tab.chooseFile(`probe.find(${written(target)})`, file);
  }

  /** Checks that the page fits the phone and that its pictures load, and keeps a screenshot for people to look at. */
  async look(name: string): Promise<void> {
    await this.settled();
    expect(await this.ask('sidewaysScroll'), 'pixels of sideways scroll').toBe(0);
    const picture = await this.tab.screenshot();
    await writeFile(test.info().outputPath(`${++this.pictures}-${name}.png`), picture);
    expect((await sharp(picture).stats()).entropy, 'a screen that is not blank').toBeGreaterThan(0.5);
  }
}
