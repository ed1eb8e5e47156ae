import type { MapPoint, TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import { within } from 'storybook/test';

const point = (projectSlug: string, latitude: number, longitude: number, trees = 1): MapPoint => ({
  projectSlug,
  latitude,
  longitude,
  trees,
  treeId: null,
});

export const oneTree: TreesOnMap = {
  points: [point('patamban', 19.812, -102.301)],
  unplaced: [],
  waiting: 0,
};

export const donorTrees: TreesOnMap = {
  points: [
    { ...point('patamban', 19.812, -102.301), treeId: 'ARB-7K3M-9QXD' },
    point('patamban', 19.815, -102.297, 3),
    point('patamban', 19.809, -102.294, 2),
    point('tepelmeme', 17.88, -97.37, 4),
  ],
  unplaced: [{ projectSlug: 'cuatro-palos', trees: 2 }],
  waiting: 3,
};

export const allTrees: TreesOnMap = {
  points: [
    point('patamban', 19.812, -102.301, 2600),
    point('patamban', 19.79, -102.27, 1520),
    point('sierra-de-quila', 20.312, -104.031, 2350),
    point('cuatro-palos', 21.09, -99.66, 1480),
    point('tepelmeme', 17.88, -97.37, 900),
    point('salento', 4.64, -75.56, 640),
  ],
  unplaced: [{ projectSlug: 'cleveland', trees: 120 }],
  waiting: 1240,
};

/** For a story's play function: the map's code and outlines arrive after the story. */
export async function mapIsDrawn(canvasElement: HTMLElement): Promise<void> {
  const canvas = within(canvasElement);
  canvas.getAllByRole('figure').forEach((figure) => figure.scrollIntoView());
  await canvas.findAllByRole('button', { name: /Acercar|Zoom in/ }, { timeout: 20_000 });
}
