import { atlas } from '@arbolitos/content-loader/generated/atlas.ts';
import { pointsOf } from '@arbolitos/domain/map/geography.ts';
import type { Box } from '../pdf/drawing.ts';
import { INK, LEFT, RIGHT, WIDTH, type Block } from './blocks.ts';
import { mapPanel } from './mapPanel.ts';
import { treesIn, type Spot } from './mapPins.ts';
import type { ReportData } from './shapes.ts';

/** Trees that are further apart would leave most of one map to the sea. */
const REGION_DEGREES = 14;
const MOST_PANELS = 3;
const GAP = 8;

/** `atProject` trees have no position and are drawn at their project. `offMap` ones have neither. */
export function spotsOf(data: ReportData): { spots: Spot[]; atProject: number; offMap: number } {
  const maps = [
    [data.map, INK.planted],
    [data.creditedMap, INK.credited],
  ] as const;
  const spots = maps.flatMap(([map, color]) =>
    pointsOf({ ...map, waiting: 0 }, atlas).map((point) => ({ ...point, color })),
  );
  const atProject = treesIn(spots) - treesIn(maps.flatMap(([map]) => map.points));
  return { spots, atProject, offMap: treesIn(maps.flatMap(([map]) => map.unplaced)) - atProject };
}

/** The largest first. Too many are one. */
function regionsOf(spots: Spot[]): Spot[][] {
  const regions: [Spot, ...Spot[]][] = [];
  for (const spot of spots) {
    const near = regions.find(
      ([{ latitude, longitude }]) =>
        Math.hypot(latitude - spot.latitude, longitude - spot.longitude) < REGION_DEGREES,
    );
    if (near) near.push(spot);
    else regions.push([spot]);
  }
  return regions.length > MOST_PANELS ? [spots] : regions.sort((a, b) => treesIn(b) - treesIn(a));
}

/** The largest region, with any others beside it. */
export function treeMap(spots: Spot[], height: number, data: ReportData): Block {
  const regions = regionsOf(spots);
  const others = regions.length - 1;
  const sideWidth = 180;
  const frameOf = (index: number, top: number): Box => {
    if (index === 0) return { x: LEFT, y: top, width: others ? WIDTH - sideWidth - GAP : WIDTH, height };
    const step = (height + GAP) / others;
    return { x: RIGHT - sideWidth, y: top + (index - 1) * step, width: sideWidth, height: step - GAP };
  };
  return {
    gap: 12,
    height,
    draw: (top) => regions.map((region, index) => mapPanel(region, frameOf(index, top), data)),
  };
}
