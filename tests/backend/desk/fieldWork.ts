import type { CountEntry, PlantEntry, VisitEntry } from '@arbolitos/desk/port/field.ts';
import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import type { TestBackend } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { test as base, DETAILS, giftOf, signedInDesk, wanted, type WholeDesk } from './support.ts';

export const STORED = { heldBecause: null };
export const daysAgo = (days: number) => dayInMexico(new Date(Date.now() - days * 86_400_000));
export const fixAt = (latitude: number) => ({ latitude, longitude: -102.28, accuracy: 4.5 });

export interface Phone extends WholeDesk {
  email: string;
  /** Another device, signed in to the same account. */
  twin(): Promise<WholeDesk>;
}

/** A donor's three trees, each owed a photo, and the records that a phone would make of them. */
export class Batch {
  constructor(
    readonly id: string,
    readonly donor: { id: string; email: string },
    readonly treeIds: [string, string, string],
  ) {}

  private entry = () => ({ key: randomUUID(), batchId: this.id, on: DETAILS.plantedOn });
  private ofTree = (treeId: string) => ({ ...this.entry(), treeId, life: 1, heightCm: null, position: null });

  plant(treeId: string, changes: Partial<PlantEntry> = {}): PlantEntry {
    return {
      ...this.ofTree(treeId),
      kind: 'plant',
      species: DETAILS.species,
      place: DETAILS.place,
      ...changes,
    };
  }

  visit(treeId: string, condition: Condition, changes: Partial<VisitEntry> = {}): VisitEntry {
    return { ...this.ofTree(treeId), kind: 'visit', condition, ...changes };
  }

  count(alive: number, lookedAt: number, changes: Partial<CountEntry> = {}): CountEntry {
    return { ...this.entry(), kind: 'count', alive, lookedAt, ...changes };
  }
}

export async function give(desk: WholeDesk, batchId: string, { email }: Phone, given = true): Promise<void> {
  const member = (await desk.care.crew(batchId)).find((each) => each.email === email);
  await desk.care.give(batchId, member!.id, given);
}

export async function storedPhotos({ sql }: TestBackend): Promise<number> {
  return (await sql(`select from storage.objects where bucket_id = 'tree-photos'`)).length;
}

/** The kinds of e-mail that are queued or sent, without receipts. */
export async function newsFor({ sql }: TestBackend, email: string): Promise<string[]> {
  const mail = await sql<{ kind: string }>(
    `select kind from outbox where recipient = $1 and kind not like 'donation-%' order by created_at`,
    [email],
  );
  return mail.map(({ kind }) => kind);
}

async function phoneOf({ apiUrl, service }: TestBackend): Promise<Phone> {
  const account = await addStaffMember(service, 'field');
  const twin = () => signedInDesk(apiUrl, account);
  return { ...(await twin()), email: account.email, twin };
}

/** `luz` and `noe` are field members. The batch is reserved, and given to `luz`. */
export const test = base.extend<{ batch: Batch }, { luz: Phone; noe: Phone }>({
  luz: [async ({ workerBackend }, use) => use(await phoneOf(workerBackend)), { scope: 'worker' }],
  noe: [async ({ workerBackend }, use) => use(await phoneOf(workerBackend)), { scope: 'worker' }],
  batch: async ({ desk, luz }, use) => {
    const gift = await desk.donations.record(
      giftOf({ pledge: { kind: 'photo', treeNames: ['Uno', 'Dos', 'Tres'] } }),
    );
    const { id } = await desk.plantings.reserve(wanted(3));
    await give(desk, id, luz);
    const trees = await readWhole(desk.trees.list, { filter: { plantingId: id } });
    const treeIds = trees.map((tree) => tree.id) as Batch['treeIds'];
    await use(new Batch(id, { id: gift.id, email: gift.email! }, treeIds));
  },
});
