import type { Forest, ForestPlanted, ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { picture } from './fixtures.ts';

export const campaignForest: Forest = {
  slug: 'dia-de-las-madres',
  kind: 'campaign',
  language: 'es',
  title: 'Un bosque para mamá',
  story:
    'Este año, regálale algo que siga creciendo. Cada árbol se planta con la comunidad que lo va a cuidar.\n\nQueremos llegar a mil antes de las primeras lluvias.',
  picture: picture('pages/forests/blossom.jpg'),
  logoUrl: null,
  goal: 1000,
  trees: 640,
  projectSlug: 'patamban',
  endsOn: '2026-05-10',
  daysLeft: 12,
  isOpen: true,
  isListed: true,
  gifts: 148,
  latestGivers: [
    { name: 'Lucía Ferrer', trees: 3 },
    { name: 'Mateo Ibarra', trees: 1 },
    { name: 'Ximena Robles', trees: 10 },
    { name: 'Tomás Quiroga', trees: 2 },
  ],
  largestGivers: [
    { name: 'Textiles Urdal', trees: 120 },
    { name: 'Renata Solís', trees: 45 },
    { name: 'Emilio Cantú', trees: 30 },
    { name: 'Ximena Robles', trees: 22 },
  ],
  planted: null,
};

export const plantedTrees: ForestPlanted = {
  trees: 1800,
  map: {
    points: [
      { projectSlug: 'patamban', latitude: 19.812, longitude: -102.301, trees: 1200, treeId: null },
      { projectSlug: 'patamban', latitude: 19.79, longitude: -102.27, trees: 600, treeId: null },
    ],
    unplaced: [],
    waiting: 350,
  },
  roundedToMetres: 100,
  survival: { on: '2026-01-17', lookedAt: 200, alive: 172, covered: 1800, surviving: 1548 },
  photoUrls: ['community', 'gallery-1', 'gallery-2'].map(
    (name) => picture(`projects/patamban/${name}.jpg`).src,
  ),
};

export const companyForest: Forest = {
  ...campaignForest,
  slug: 'textiles-urdal',
  kind: 'company',
  title: 'El bosque de Textiles Urdal',
  story: 'Plantamos un árbol por cada persona de nuestro equipo, y otro por cada año que lleva con nosotros.',
  picture: picture('pages/forests/grove.jpg'),
  logoUrl: picture('pages/partners/textiles-urdal.svg').src,
  goal: 2000,
  trees: 2150,
  endsOn: null,
  daysLeft: null,
  planted: plantedTrees,
};

export const birthdayForest: Forest = {
  ...campaignForest,
  slug: 'los-30-de-ana',
  kind: 'personal',
  title: 'Los 30 de Ana',
  story: 'Este año no quiero regalos: quiero treinta árboles.',
  picture: picture('pages/forests/birthday.jpg'),
  goal: 30,
  trees: 0,
  projectSlug: null,
  endsOn: null,
  daysLeft: null,
  isListed: false,
  gifts: 0,
  latestGivers: [],
  largestGivers: [],
};

export const memorialForest: Forest = {
  ...birthdayForest,
  slug: 'en-memoria-de-don-aurelio',
  title: 'En memoria de don Aurelio',
  story: 'Le gustaba caminar entre pinos. En lugar de flores, te pedimos un árbol.',
  picture: picture('pages/forests/memorial.jpg'),
  goal: 20,
  trees: 14,
  gifts: 6,
  latestGivers: campaignForest.latestGivers.slice(0, 2),
  largestGivers: campaignForest.latestGivers.slice(0, 2),
};

/** The code that Storybook shows for a story must compile, so a section gets only the fields that it takes. */
export const only = <Key extends keyof Forest>(forest: Forest, ...keys: Key[]): Pick<Forest, Key> =>
  Object.fromEntries(keys.map((key) => [key, forest[key]])) as Pick<Forest, Key>;

const without = (forest: Forest, ...keys: string[]): object =>
  Object.fromEntries(Object.entries(forest).filter(([key]) => !keys.includes(key)));

export const summaryOf = (forest: Forest, ...leftOut: ('picture' | 'logoUrl')[]): ForestSummary =>
  without(forest, 'gifts', 'latestGivers', 'largestGivers', 'planted', ...leftOut) as ForestSummary;
