import { picture } from '@arbolitos/ui/storybook/fixtures.ts';
import type { Account, CareDesk, Count, DeadTree, DueVisit, HeldRecord, Visit } from '../port/care.ts';
import { CENTRE, deadTree, queuedTree } from './records.fixtures.ts';
import { listOf, tableOf } from './tables.fixtures.ts';

const photo = (number: number): string => picture(`projects/patamban/gallery-${number}.jpg`).src;
const [ROSA, IVAN] = ['rosa@example.org', 'ivan@example.org'];

const visit = {
  treeId: deadTree.id,
  treeName: deadTree.name,
  life: 1,
  heightCm: null,
  position: null,
  photoUrl: null,
  recordedBy: ROSA,
  isWithdrawn: false,
};
const visits: Visit[] = [
  { ...visit, id: 'dead', on: '2025-06-10', condition: 'dead', position: { ...CENTRE, accuracy: 4 } },
  { ...visit, id: 'mistaken', on: '2025-01-12', condition: 'not_found', recordedBy: IVAN, isWithdrawn: true },
  { ...visit, id: 'alive', on: '2024-12-08', condition: 'alive', heightCm: 47, photoUrl: photo(1) },
  {
    ...visit,
    id: 'earlier',
    treeId: queuedTree.id,
    treeName: queuedTree.name,
    on: '2024-12-08',
    condition: 'dead',
  },
];

const count = { plantingId: 'grown', recordedBy: ROSA, isWithdrawn: false };
const counts: Count[] = [
  { ...count, id: 'june', on: '2025-06-10', lookedAt: 60, alive: 51, photoUrls: [photo(2), photo(3)] },
  { ...count, id: 'slip', on: '2024-12-08', lookedAt: 40, alive: 3, photoUrls: [], isWithdrawn: true },
];

const due: DueVisit[] = [
  {
    plantingId: 'grown',
    number: 3,
    projectSlug: 'tepelmeme',
    plantedOn: '2023-05-20',
    treeCount: 1200,
    months: 24,
    dueOn: '2025-05-20',
  },
  {
    plantingId: 'planted',
    number: 9,
    projectSlug: 'cuatro-palos',
    plantedOn: '2024-12-07',
    treeCount: 85,
    months: 6,
    dueOn: '2025-06-07',
  },
];

const died = {
  projectSlug: 'patamban',
  plantingId: 'grown',
  foundDeadOn: '2025-06-10',
  isQueued: false,
  isReserved: false,
  canBeTold: true,
};
export const deadTrees: DeadTree[] = [
  { ...died, id: deadTree.id, name: deadTree.name },
  { ...died, id: 'ARB-5X1P-8GVA', name: null, canBeTold: false },
  { ...died, id: queuedTree.id, name: queuedTree.name, foundDeadOn: '2024-12-08', isQueued: true },
];

const account: Account = {
  on: '2025-06-07',
  species: 'Pino michoacano',
  condition: null,
  heightCm: 35,
  position: { ...CENTRE, accuracy: 5 },
  photoUrl: photo(1),
  recordedBy: ROSA,
};
export const plantedTwice: HeldRecord = {
  id: 'twice',
  receivedAt: '2025-06-08T01:20:00Z',
  kind: 'plant',
  reason: 'already_planted',
  treeId: 'ARB-4T8D-2HWN',
  treeName: 'Canelo',
  plantingNumber: 13,
  sent: {
    ...account,
    species: 'Encino',
    position: { latitude: 19.8105, longitude: -102.2913, accuracy: 12 },
    photoUrl: photo(2),
    recordedBy: IVAN,
  },
  standing: account,
  count: null,
  choices: ['use', 'as_visit', 'without_donor', 'set_aside'],
  decision: null,
};
const lateCount: HeldRecord = {
  ...plantedTwice,
  id: 'count',
  kind: 'count',
  reason: 'batch_changed',
  treeId: null,
  treeName: null,
  plantingNumber: 7,
  sent: { ...account, species: null, heightCm: null, position: null, photoUrl: null },
  standing: null,
  count: { lookedAt: 30, alive: 26 },
  choices: ['use'],
  decision: 'set_aside',
};

export function fakeCare(): CareDesk {
  const visitTable = tableOf(visits);
  const countTable = tableOf(counts);
  const dead = tableOf(deadTrees);
  const held = tableOf(
    [plantedTwice, lateCount].map((record) => ({ ...record, isDecided: !!record.decision })),
  );
  const crew = tableOf([
    { id: 'ivan', email: IVAN, hasBatch: false },
    { id: 'rosa', email: ROSA, hasBatch: true },
  ]);
  return {
    visits: visitTable.list,
    counts: countTable.list,
    setVisitWithdrawn: async (id, isWithdrawn) => void (await visitTable.change(id, { isWithdrawn })),
    setCountWithdrawn: async (id, isWithdrawn) => void (await countTable.change(id, { isWithdrawn })),
    undoTree: async () => {},
    due: (query) => listOf(due)({ size: query?.size }),
    toReplace: dead.list,
    replace: async (ids) => (await Promise.all(ids.map((id) => dead.change(id, { isQueued: true })))).length,
    held: held.list,
    decide: async (id, decision) => void (await held.change(id, { decision, isDecided: true })),
    crew: async () => (await crew.list()).items,
    give: async (_, id, hasBatch) => void (await crew.change(id, { hasBatch })),
  };
}

/** With nothing to do. */
export const quietCare: Partial<CareDesk> = { due: listOf([]), toReplace: listOf([]), held: listOf([]) };
