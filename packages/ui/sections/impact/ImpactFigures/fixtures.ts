import type { Impact } from '@arbolitos/domain/life/shapes.ts';
import { allTrees } from '../../trees/TreeMap/fixtures.ts';
import { counted, figuresOf, totalFigures } from '../TreeTallies/fixtures.ts';

export const impact: Impact = {
  total: totalFigures,
  byProject: [
    { projectSlug: null, ...figuresOf(0, 520) },
    { projectSlug: 'patamban', ...figuresOf(4120, 310, counted(3300, 2805)), given: 4080 },
    { projectSlug: 'sierra-de-quila', ...figuresOf(2350, 260, counted(2000, 1540, '2024-11-16')) },
    { projectSlug: 'cuatro-palos', ...figuresOf(1480, 150) },
    { projectSlug: 'tepelmeme', ...figuresOf(900, 0, counted(900, 739, '2025-01-25')) },
    { projectSlug: 'salento', ...figuresOf(640) },
    { projectSlug: 'cleveland', ...figuresOf(120) },
  ],
  bySpecies: [
    { species: 'Pino michoacano', planted: 4300, survival: counted(3300, 2805) },
    { species: 'Encino', planted: 3100, survival: counted(2000, 1540, '2024-11-16') },
    { species: 'Palma de cera', planted: 640, survival: null },
    { species: null, planted: 1570, survival: counted(900, 739, '2025-01-25') },
  ],
  byYear: [
    { year: 2022, ...figuresOf(1400, 0, counted(1400, 1064, '2024-11-16')), given: 1900 },
    { year: 2023, ...figuresOf(2900, 0, counted(2900, 2380, '2025-01-25')), given: 2700 },
    { year: 2024, ...figuresOf(4400, 140, counted(1900, 1640)), given: 3900 },
    { year: 2025, ...figuresOf(910, 1100), given: 2000 },
  ],
  map: allTrees,
  roundedToMetres: 100,
};

export const noImpact: Impact = {
  ...impact,
  total: figuresOf(0),
  byProject: [],
  bySpecies: [],
  byYear: [],
  map: { points: [], unplaced: [], waiting: 0 },
};
