import type { CDPSession, JSHandle, Page } from '@playwright/test';
import { openStage, type Box, type OverPictures, type Stage } from './overPictures.inPage.ts';
import { contrastOf, Pixels, pointsIn, worstContrast, type Point } from './Pixels.ts';

/** What stands in for every picture, as CSS. The busy one has greys and strong colours, a few pixels wide. */
export const HARD_PICTURES = {
  black: '#000',
  white: '#fff',
  busy: 'conic-gradient(#000 25%, #f00 0 37%, #0f0 0 50%, #fff 0 75%, #00f 0 82%, #777 0 91%, #fe0 0) 0 0 / 12px 12px',
};

const STATES = {
  'its own text': { isLong: false, isHovered: false },
  'long text': { isLong: true, isHovered: false },
  hover: { isLong: false, isHovered: true },
};

interface Trials {
  widths: number[];
  states: (keyof typeof STATES)[];
  hasRings: boolean;
}

const COMPONENT: Trials = {
  widths: [320, 375, 768, 1280],
  states: ['its own text', 'long text', 'hover'],
  hasRings: true,
};
// A whole page is slow to photograph, and its sections have stories of their own.
const SCREEN: Trials = { widths: [375, 1280], states: ['its own text'], hasRings: false };

const RING_NEEDS = 3;
const RAYS = 48;
const MAGENTA = 0xff00ff;

interface Reading {
  label: string;
  picture: string;
  ratio: number;
  needs: number;
}

function areaRound(boxes: Box[], pageWidth: number): Box {
  const x = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box.x))));
  const y = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box.y))));
  const right = Math.min(pageWidth, Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))));
  const bottom = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height)));
  return { x, y, width: right - x, height: bottom - y };
}

/** Lines from the middle of a box to points all round its edge. Each crosses a focus ring once. */
function raysOf({ x, y, width, height }: Box): Point[][] {
  return Array.from({ length: RAYS }, (_, ray) => {
    const [across, down] = [Math.cos((2 * Math.PI * ray) / RAYS), Math.sin((2 * Math.PI * ray) / RAYS)];
    const steps = Math.max(width, height);
    const reach = 2 * steps * Math.max(Math.abs(across), Math.abs(down));
    return Array.from({ length: steps }, (_, step): Point => [
      x + width * (0.5 + (across * step) / reach),
      y + height * (0.5 + (down * step) / reach),
    ]);
  });
}

async function measure(
  page: Page,
  devTools: CDPSession,
  stage: JSHandle<Stage>,
  { inks, rings }: OverPictures,
): Promise<Reading[]> {
  const viewport = page.viewportSize()!;
  const area = areaRound(
    [...inks.flatMap(({ boxes }) => boxes), ...rings.map(({ box }) => box)],
    viewport.width,
  );
  async function photograph(background: string, show?: 'marked' | 'rings'): Promise<Pixels> {
    await stage.evaluate((it, [css, what]) => it.paint(css, what), [background, show] as const);
    const { data } = await devTools.send('Page.captureScreenshot', {
      clip: { ...area, scale: 1 },
      captureBeyondViewport: area.y + area.height > viewport.height,
      optimizeForSpeed: true,
    });
    return Pixels.of(Buffer.from(data, 'base64'), area.x, area.y);
  }

  const shots = [];
  for (const [picture, background] of Object.entries(HARD_PICTURES)) {
    const ground = await photograph(background);
    shots.push({
      picture,
      ground,
      focused: rings.length > 0 ? await photograph(background, 'rings') : ground,
    });
  }
  const readings: Reading[] = [];

  // Marking the ink shows where it really is, however it is turned, clipped or covered.
  const [black] = shots;
  const marked = inks.length > 0 ? await photograph(HARD_PICTURES.black, 'marked') : black!.ground;
  for (const { label, colour, needs, boxes } of inks) {
    const touched = boxes.flatMap(pointsIn).filter((point) => marked.at(point) !== black!.ground.at(point));
    // Its soft edges belong to something else, unless all of it is translucent.
    const whole = touched.filter((point) => marked.at(point) === MAGENTA);
    const points = whole.length > 0 ? whole : touched;
    for (const { picture, ground } of shots)
      readings.push({ label, picture, needs, ratio: worstContrast(colour, ground, points) });
  }

  for (const { label, box } of rings) {
    for (const ray of raysOf(box)) {
      const ring: Point[] = [];
      for (const point of ray)
        if (shots.some(({ ground, focused }) => ground.at(point) !== focused.at(point))) ring.push(point);
      // Less than a pixel of ring is the edge of something that cuts it off.
      if (new Set(ring.map((point) => point.map(Math.floor).join())).size < 3) continue;
      // A ring of two colours shows on anything, by their contrast with each other.
      const opaque = ring.filter((point) =>
        shots.every(({ focused }) => focused.at(point) === black!.focused.at(point)),
      );
      const tones = [...new Set(opaque.map((point) => black!.focused.at(point)))];
      const own = tones.flatMap((tone) => tones.map((other) => contrastOf(tone, other)));
      for (const { picture, ground, focused } of shots) {
        const ratio = Math.max(
          ...own,
          ...ring.map((point) => contrastOf(ground.at(point), focused.at(point))),
        );
        readings.push({ label, picture, needs: RING_NEEDS, ratio });
      }
    }
  }
  return readings;
}

/**
 * Finds the words, icons, outlines and focus rings that lie on a picture, at each width and with longer
 * texts too. Tells the worst case of each that a black, white or busy picture would make hard to see.
 */
export async function problemsOverPictures(
  page: Page,
  devTools: CDPSession,
  { isScreen, comeToRest }: { isScreen?: boolean; comeToRest?: () => Promise<void> } = {},
): Promise<string[]> {
  const handle = await page.evaluateHandle(openStage);
  if (!(await handle.evaluate((it) => !!it))) return [];
  const stage = handle as JSHandle<Stage>;
  const viewport = page.viewportSize()!;
  const worst = new Map<string, { ratio: number; problem: string }>();
  const measured = new Set<string>();

  const { widths, states, hasRings } = isScreen ? SCREEN : COMPONENT;
  for (const width of widths) {
    await page.setViewportSize({ ...viewport, width });
    await comeToRest?.();
    for (const name of states) {
      const found = await stage.evaluate((it, wanted) => it.arrange(wanted), STATES[name]);
      if (!hasRings) found.rings = [];
      // With no words on the picture, as on a card, rings and icons are the same in every layout.
      const hasWords = found.inks.some(({ kind }) => kind === 'words');
      const layout = JSON.stringify(hasWords ? [width, found] : [found.inks.length, found.rings.length]);
      if (found.inks.length + found.rings.length === 0 || measured.has(layout)) continue;
      measured.add(layout);
      for (const { label, picture, ratio, needs } of await measure(page, devTools, stage, found)) {
        if (ratio >= Math.min(needs, worst.get(label)?.ratio ?? needs)) continue;
        const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
        const problem = `over a ${picture} picture, ${label} has a contrast of ${shown}:1 and needs ${needs}:1 (${width} px, ${name})`;
        worst.set(label, { ratio, problem });
      }
    }
  }

  await stage.evaluate((it) => it.restore());
  await stage.dispose();
  await page.setViewportSize(viewport);
  await comeToRest?.();
  return [...worst.values()].map(({ problem }) => problem);
}
