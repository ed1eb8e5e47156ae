import type { DeskDevice } from './device.ts';
import type { DeskErrorCode } from '../port/errors.ts';
import { isUnsent, PARCELS, type Parcel, type UnsentPhoto } from './parcels.ts';
import type { Shelf } from './Shelf.ts';
import { takeTurns } from './turns.ts';

export interface OutboxState {
  /** Until then, nothing is known of what waits. */
  isLoaded: boolean;
  /** Oldest first. Sent ones stay until their batch's copy shows them. */
  parcels: Parcel[];
  photos: UnsentPhoto[];
  /** To show at once, without fetching what was just uploaded. */
  lastSentPhoto?: UnsentPhoto;
  /** The passing failure that ended the last round. */
  pause?: DeskErrorCode;
}

type NewParcel = Omit<Parcel, 'order' | 'status'>;

/** All that waits on this device to be sent. `Courier` sends it. */
export class Outbox {
  readonly shelf: Shelf;
  private readonly photoStore: DeskDevice['photos'];
  private readonly listeners = new Set<() => void>();
  private readonly inTurn = takeTurns('arbolitos-outbox', () => this.shelf.isShared());
  private current: OutboxState = { isLoaded: false, parcels: [], photos: [] };

  constructor(shelf: Shelf, photoStore: DeskDevice['photos']) {
    this.shelf = shelf;
    this.photoStore = photoStore;
  }

  state = (): OutboxState => this.current;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  publish(changes: Partial<OutboxState>): void {
    this.current = { ...this.current, ...changes };
    this.listeners.forEach((listener) => listener());
  }

  /** Reads all that waits, since another tab may have changed it. */
  load(): Promise<void> {
    return this.inTurn(async () => {
      const parcels = await this.shelf.list<Parcel>(
        PARCELS,
        this.current.parcels.map((parcel) => [PARCELS + parcel.entry.key, parcel]),
      );
      const known = new Map(this.current.photos.map((photo) => [photo.treeId, photo]));
      const photos = new Map<string, UnsentPhoto>();
      const stored = await this.photoStore.all().catch(() => undefined);
      for (const [treeId, jpeg] of stored ?? []) {
        const same = known.get(treeId);
        photos.set(treeId, same?.jpeg.size === jpeg.size ? same : { treeId, jpeg, isKept: true });
      }
      for (const photo of known.values()) if (!photo.isKept || !stored) photos.set(photo.treeId, photo);
      parcels.sort((one, other) => one.order - other.order);
      this.publish({ isLoaded: true, parcels, photos: [...photos.values()] });
    });
  }

  /** Follows what other tabs write, until the function that it gives is called. */
  follow(): () => void {
    return this.shelf.watch((key) => {
      if (key.startsWith(PARCELS)) void this.change(key.slice(PARCELS.length), (parcel) => parcel);
    });
  }

  isKept = ({ entry, photos }: Pick<Parcel, 'entry' | 'photos'>): boolean =>
    [PARCELS + entry.key, ...photos].every((key) => this.shelf.isKept(key));

  /** Its photos are on the shelf already. A second one with the same key is ignored. */
  async add(parcel: NewParcel): Promise<void> {
    await this.change(parcel.entry.key, (known) => {
      const order = Math.max(Date.now(), (this.current.parcels.at(-1)?.order ?? 0) + 1);
      return known ?? { ...parcel, order, status: 'waiting' };
    });
  }

  /** Changes a record as it is stored now, with no other tab between. `undefined` removes it. */
  change(key: string, edit: (parcel?: Parcel) => Parcel | undefined): Promise<Parcel | undefined> {
    return this.inTurn(async () => {
      const shown = (): Parcel | undefined => this.current.parcels.find(({ entry }) => entry.key === key);
      const before = await this.shelf.read<Parcel>(PARCELS + key).catch(shown);
      const after = edit(before);
      if (after !== before) {
        await this.shelf.write(PARCELS + key, after);
        const needed = after && isUnsent(after) ? after.photos : [];
        for (const photo of before?.photos ?? [])
          if (!needed.includes(photo)) await this.shelf.write(photo, undefined);
      } else if (JSON.stringify(after) === JSON.stringify(shown())) return after;
      const others = this.current.parcels.filter(({ entry }) => entry.key !== key);
      this.publish({
        parcels: after ? [...others, after].sort((one, other) => one.order - other.order) : others,
      });
      return after;
    });
  }

  /** Changes a record only while it has one of these statuses. Null removes it. Gives whether it did. */
  async changeIf(
    key: string,
    statuses: Parcel['status'][],
    changes: Partial<Parcel> | null,
  ): Promise<boolean> {
    let isChanged = false;
    await this.change(key, (parcel) => {
      if (!parcel || !statuses.includes(parcel.status)) return parcel;
      isChanged = true;
      return changes ? { ...parcel, ...changes } : undefined;
    });
    return isChanged;
  }

  /** False once it is on its way. */
  discard = (key: string): Promise<boolean> => this.changeIf(key, ['waiting', 'refused'], null);

  addPhoto(treeId: string, jpeg: Blob): Promise<void> {
    return this.inTurn(async () => {
      const isKept = await this.photoStore.keep(treeId, jpeg).then(
        () => true,
        () => false,
      );
      const others = this.current.photos.filter((photo) => photo.treeId !== treeId);
      this.publish({ photos: [...others, { treeId, jpeg, isKept }] });
    });
  }

  /** With `sent`, only if no other photo of the tree was taken while that one travelled. */
  forgetPhoto(treeId: string, sent?: UnsentPhoto): Promise<void> {
    return this.inTurn(async () => {
      const { photos, lastSentPhoto } = this.current;
      if (sent && !photos.includes(sent)) return;
      await this.photoStore.forget(treeId).catch(() => undefined);
      this.publish({
        photos: photos.filter((photo) => photo.treeId !== treeId),
        lastSentPhoto: sent ?? (lastSentPhoto?.treeId === treeId ? undefined : lastSentPhoto),
      });
    });
  }

  refusePhoto(refused: UnsentPhoto, refusal?: DeskErrorCode): void {
    this.publish({
      photos: this.current.photos.map((photo) => (photo === refused ? { ...photo, refusal } : photo)),
    });
  }
}
