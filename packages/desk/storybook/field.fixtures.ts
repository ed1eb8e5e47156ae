import type { FieldBatch, FieldDesk, FieldTree } from '../port/field.ts';
import { listOf } from './tables.fixtures.ts';

const toPlant: FieldTree = {
  id: '',
  oldId: null,
  name: null,
  state: 'reserved',
  life: 1,
  needsPhoto: false,
  plantedOn: null,
  species: null,
  condition: null,
  seenOn: null,
  heightCm: null,
  position: null,
};
const planted = { state: 'planted', plantedOn: '2024-12-07', species: 'Pino michoacano' } as const;

export const fieldTrees: FieldTree[] = [
  { ...toPlant, id: 'ARB-9B2F-6MRQ', name: 'El primer árbol de Emilia', needsPhoto: true },
  { ...toPlant, id: 'ARB-5X1P-8GVV' },
  { ...toPlant, ...planted, id: 'ARB-7K3M-9QX2', name: 'Abuela Lupe', needsPhoto: true },
  { ...toPlant, ...planted, id: 'ARB-4T8D-2HW8', name: 'Canelo', condition: 'alive', seenOn: '2025-03-01' },
  { ...toPlant, ...planted, id: 'ARB-2C6H-7NPY', oldId: 'P-104', condition: 'dead', seenOn: '2025-03-01' },
];

export const fieldBatch: FieldBatch = {
  id: 'reserved',
  number: 12,
  projectSlug: 'patamban',
  treeCount: 5,
  plantedCount: 3,
  withoutDonor: 40,
  plantedOn: planted.plantedOn,
  species: planted.species,
  place: 'Ladera norte',
  centre: null,
  survival: null,
};

const unbegun = { plantedCount: 0, withoutDonor: 0, plantedOn: null, species: null, place: null };
export const largeBatch: FieldBatch = {
  ...fieldBatch,
  ...unbegun,
  id: 'large',
  number: 13,
  projectSlug: 'tepelmeme',
  treeCount: 2000,
};

/** Their IDs have the right shape, but no valid last symbol. */
export const largeBatchTrees = (): FieldTree[] =>
  Array.from({ length: largeBatch.treeCount }, (_, index) => ({
    ...toPlant,
    id: `ARB-TEPE-${String(index).padStart(4, '0')}`,
  }));

export function fakeField(): FieldDesk {
  return {
    batches: listOf([largeBatch, fieldBatch]),
    trees: (query) =>
      listOf(query?.filter?.batchId === largeBatch.id ? largeBatchTrees() : fieldTrees)(query),
    send: async () => ({ heldBecause: null }),
  };
}
