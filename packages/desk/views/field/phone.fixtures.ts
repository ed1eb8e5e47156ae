import { translated } from '@arbolitos/ui/storybook/translated.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import type { DeskDevice } from '../../offline/device.ts';
import type { FieldDevice } from '../../offline/fieldDevice.ts';
import { PARCELS, type Parcel } from '../../offline/parcels.ts';
import type { FieldEntry } from '../../port/field.ts';
import { MEMBER } from '../../storybook/desk.fixtures.ts';
import { fakeDevice, fakeGeolocation, fakePhone } from '../../storybook/device.fixtures.ts';
import { fieldBatch, fieldTrees } from '../../storybook/field.fixtures.ts';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { copyKey, type BatchCopy } from './batch/copies.ts';
import type { Draft } from './work/useDraft.ts';

export const BESIDE_TREE = { latitude: 19.8071, longitude: -102.2913, accuracy: 4 };

export const noSignal = {
  field: { batches: refuse('unreachable'), trees: refuse('unreachable'), send: refuse('unreachable') },
};

export const planting = {
  kind: 'plant',
  key: '',
  batchId: fieldBatch.id,
  on: '2025-06-15',
  treeId: 'ARB-5X1P-8GVV',
  life: 1,
  species: 'Pino michoacano',
  place: 'Ladera norte',
  heightCm: null,
  position: BESIDE_TREE,
} satisfies FieldEntry;

export const parcelOf = (entry: FieldEntry, rest: Partial<Parcel> = {}): Parcel => ({
  entry,
  madeBy: MEMBER.email,
  order: 0,
  photos: [],
  batchNumber: fieldBatch.number,
  treeName: fieldTrees.find(({ id }) => 'treeId' in entry && id === entry.treeId)?.name ?? null,
  status: 'waiting',
  ...rest,
});

interface Carried extends Partial<FieldDevice> {
  copies?: Omit<BatchCopy, 'askedAt'>[];
  parcels?: Parcel[];
  /** The day on which the species was chosen. Today by default, and null for never. */
  chosenOn?: string | null;
  /** A planting that was left unfinished on an earlier day. */
  leftOver?: Partial<Draft>;
}

/** A phone beside a tree, with the small batch on it. */
export function phoneWith({
  copies = [{ batch: fieldBatch, trees: fieldTrees }],
  parcels = [],
  chosenOn,
  leftOver,
  ...senses
}: Carried = {}): () => DeskDevice {
  return () => {
    const phone = fakePhone([
      ...copies.map((copy): [string, BatchCopy] => [
        copyKey(MEMBER.email, copy.batch.id),
        { ...translated(copy), askedAt: Date.now() },
      ]),
      ...parcels.map((parcel, order): [string, Parcel] => [
        PARCELS + order,
        translated({ ...parcel, order, entry: { ...parcel.entry, key: String(order) } }),
      ]),
    ]);
    const device = fakeDevice([], { ...phone, geolocation: fakeGeolocation(BESIDE_TREE), ...senses });
    const on = chosenOn ?? today();
    if (chosenOn !== null)
      device.drafts.write(
        `field ${MEMBER.email} details plant ${fieldBatch.id}`,
        JSON.stringify(translated({ on, chosenOn: on, species: planting.species, place: planting.place })),
      );
    const details = { on: '2025-06-01', species: planting.species, place: planting.place };
    const draft = {
      key: 'old',
      begunOn: details.on,
      task: 'plant',
      tree: fieldTrees[1],
      details,
      height: '',
    };
    if (leftOver)
      device.drafts.write(
        `field ${MEMBER.email} draft plant ${fieldBatch.id}`,
        JSON.stringify(translated({ ...draft, ...leftOver })),
      );
    return device;
  };
}
