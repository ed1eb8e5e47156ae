import type { ModeName } from '../../.storybook/modes.ts';
import type { Shot } from './shots.ts';

/** With fewer shots left, the tab that has a mode ends it before another has loaded Storybook. */
const WORTH_SHARING = 12;

/** Hands shots to the tabs. Each keeps to its mode, because a new mode costs a new tab and all its scripts. */
export class ShotQueue {
  private readonly waiting = new Map<ModeName, Shot[]>();
  private readonly begun = new Set<ModeName>();

  constructor(shots: Shot[]) {
    for (const shot of shots) this.waiting.set(shot.mode, [...(this.waiting.get(shot.mode) ?? []), shot]);
  }

  /** For a tab whose last shot was in this mode. With nothing, that tab can close. */
  next(mode?: ModeName): Shot | undefined {
    const own = mode && this.waiting.get(mode)?.shift();
    if (own) return own;
    const longestFirst = [...this.waiting].sort(([, a], [, b]) => b.length - a.length);
    const shot = (longestFirst.find(([name]) => !this.begun.has(name)) ??
      longestFirst.find(([, shots]) => shots.length >= WORTH_SHARING))?.[1].shift();
    if (shot) this.begun.add(shot.mode);
    return shot;
  }
}
