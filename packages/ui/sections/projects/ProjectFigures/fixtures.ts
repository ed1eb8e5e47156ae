import type { ProjectFigures, PublicPlanting } from '@arbolitos/domain/life/records.ts';
import { picture } from '../../../storybook/fixtures.ts';
import { counted, figuresOf } from '../../impact/TreeTallies/fixtures.ts';

const photos = (...names: string[]): string[] =>
  names.map((name) => picture(`projects/patamban/${name}.jpg`).src);

const planting: PublicPlanting = {
  number: 14,
  projectSlug: 'patamban',
  plantedOn: '2025-06-07',
  species: ['Pino michoacano', 'Encino'],
  place: 'Ladera del Calvario',
  trees: 820,
  withoutDonor: 0,
  replacements: 12,
  position: { latitude: 19.812, longitude: -102.301 },
  survival: null,
  photoUrls: photos('gallery-1', 'gallery-2', 'gallery-3'),
};

export const projectFigures: ProjectFigures = {
  figures: { ...figuresOf(4120, 310, counted(3300, 2805)), given: 4080, withoutDonor: 350, replacements: 12 },
  plantings: [
    planting,
    {
      ...planting,
      number: 9,
      plantedOn: '2024-08-17',
      species: ['Oyamel'],
      place: 'Ojo de agua',
      trees: 1900,
      replacements: 0,
      survival: { on: '2025-03-08', source: 'count', lookedAt: 190, alive: 167, diedBefore: 0, rate: 0.879 },
      photoUrls: photos('community'),
    },
    {
      ...planting,
      number: 4,
      plantedOn: '2023-07-22',
      place: null,
      trees: 1400,
      replacements: 0,
      survival: { on: '2024-08-03', source: 'visits', lookedAt: 140, alive: 114, diedBefore: 0, rate: 0.814 },
      photoUrls: [],
    },
  ],
};
