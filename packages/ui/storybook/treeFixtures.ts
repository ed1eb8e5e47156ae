import type { SpeciesNote } from '@arbolitos/domain/content/species.ts';
import type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import type { LifeEvent, TreeLife } from '@arbolitos/domain/life/records.ts';
import type { TreeStatus } from '@arbolitos/domain/life/shapes.ts';
import { donatedTree, plantedTree } from './donationFixtures.ts';
import { patamban } from './fixtures.ts';

export const project: TreeProject = {
  slug: patamban.slug,
  name: patamban.name,
  state: patamban.state,
  picture: patamban.picture,
  plantingMonths: [6, 7, 8],
};

export const pine: SpeciesNote = {
  name: 'Pino lacio',
  scientificName: 'Pinus pseudostrobus',
  spellings: ['Pino lacio'],
  form: 'conifer',
  facts: [
    'Es nativo de las montañas de México y Centroamérica, y de adulto puede pasar de los 30 metros.',
    'Sus agujas, largas y colgantes, nacen casi siempre en grupos de cinco.',
  ],
};

export const event = (kind: LifeEvent['kind'], on: string, more?: Partial<LifeEvent>): LifeEvent => ({
  kind,
  on,
  heightCm: null,
  photoUrl: null,
  species: null,
  projectSlug: null,
  ...more,
});

export const seedling = { species: 'Pino lacio', projectSlug: 'patamban' };
const planting = event('planted', '2022-07-09', { ...seedling, heightCm: 22 });
const planted = { ...plantedTree, donatedAt: '2022-03-21T18:00:00Z', plantedOn: planting.on, photoUrl: null };

export function living(status: TreeStatus, events: LifeEvent[], more?: Partial<TreeLife>): PublicTree {
  const last = events[events.length - 1];
  const life: TreeLife = {
    events,
    seenOn: last && !last.kind.endsWith('planted') ? last.on : null,
    position: { latitude: 19.812, longitude: -102.301, of: 'tree' },
    roundedToMetres: 100,
    survival: { on: '2023-07-15', source: 'count', lookedAt: 200, alive: 172, diedBefore: 0, rate: 0.86 },
    ...more,
  };
  return { ...planted, withPhoto: false, status, life };
}

const unplanted = { state: 'donated', species: null, plantedOn: null, place: null } as const;
const nowhere = { position: null, survival: null };
const death = [planting, event('dead', '2023-01-21')];

export const aliveTree = living('alive', [
  planting,
  event('alive', '2023-01-21', { heightCm: 38 }),
  event('alive', '2023-07-15', { heightCm: 74 }),
  event('alive', '2024-07-13', { heightCm: 135, photoUrl: plantedTree.photoUrl }),
]);

export const unseenTree: PublicTree = {
  ...living('planted', [planting], { position: { latitude: 19.81, longitude: -102.3, of: 'planting' } }),
  name: null,
  donorName: null,
};

export const uncountedTree = living('planted', [planting], nowhere);

export const lostTree = living('not_found', [planting, event('not_found', '2023-07-15')]);

export const treeInReview = living('in_review', [planting]);

export const deadTree = living('dead', death);

export const treeToReplace: PublicTree = { ...living('awaiting_replacement', death, nowhere), ...unplanted };

export const waitingTree: PublicTree = { ...living('waiting', [], nowhere), ...donatedTree(1, 'Pinito') };
