import type { Desk } from '../port/api.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';
import { HOLD_REASONS } from '../port/field.ts';
import type { Outbox } from './Outbox.ts';
import { FAULTS_MAX, lineUp, PARCELS, type Parcel, type UnsentPhoto } from './parcels.ts';
import { takeTurns } from './turns.ts';

/** These say nothing of the record, so it waits. Any other failure is a refusal. */
const PASSING: DeskErrorCode[] = ['unreachable', 'session_expired', 'not_staff', 'rate_limited'];

/** The server answered, but neither took it nor said why not. That may be an outage, or this one thing. */
const isFault = (error: unknown): boolean =>
  error instanceof DeskError &&
  (error.code === 'unreadable_answer' || (error.code === 'unreachable' && 'status' in (error.details ?? {})));

export interface Post {
  desk: Desk;
  /** The e-mail address of whoever is signed in. Undefined while nobody is, and then nothing goes. */
  member?: string;
  /** After a round in which something arrived. */
  onArrival(): void;
  onFailure(error: unknown): void;
}

/** Sends what is in the outbox: one thing at a time, which a weak signal carries best, and from one tab. */
export class Courier {
  private readonly outbox: Outbox;
  private post: Post;
  private readonly photoFaults = new WeakMap<UnsentPhoto, number>();
  private readonly inTurn = takeTurns('arbolitos-sending', () => this.outbox.shelf.isShared());
  private nextRound?: Promise<void>;
  private insists = false;

  constructor(outbox: Outbox, post: Post) {
    this.outbox = outbox;
    this.post = post;
  }

  serve(post: Post): void {
    this.post = post;
  }

  /** With `insist`, it tries even if the browser says that it is offline, and tries refused photos again. */
  send(insist = false): Promise<void> {
    this.insists ||= insist;
    return (this.nextRound ??= this.inTurn(async () => {
      const { insists } = this;
      [this.nextRound, this.insists] = [undefined, false];
      await this.round(insists);
    }));
  }

  private async round(insists: boolean): Promise<void> {
    const { outbox } = this;
    await outbox.load();
    // No other tab is sending now, so these were cut off by a closed page.
    for (const { entry, status } of outbox.state().parcels)
      if (status === 'sending')
        await outbox.changeIf(entry.key, ['sending'], { status: 'waiting', mayHaveArrived: true });
    if (insists) for (const photo of outbox.state().photos) if (photo.refusal) outbox.refusePhoto(photo);

    let hasDelivered = false;
    let stepsOver = false;
    try {
      for (let next = this.next(stepsOver); next; next = this.next(stepsOver)) {
        if (!insists && !navigator.onLine) throw new DeskError('unreachable');
        const faults = this.faultsOf(next) + 1;
        try {
          await ('entry' in next ? this.sendParcel(next) : this.sendPhoto(next));
          hasDelivered = true;
          outbox.publish({ pause: undefined });
        } catch (error) {
          if (!isFault(error) || faults < FAULTS_MAX) throw error;
          stepsOver = true;
        }
      }
      outbox.publish({ pause: stepsOver ? 'unreachable' : undefined });
    } catch (error) {
      outbox.publish({ pause: deskErrorCodeOf(error) });
      this.post.onFailure(error);
    }
    if (hasDelivered) this.post.onArrival();
    await outbox.shelf.keepAgain();
  }

  private faultsOf(item: Parcel | UnsentPhoto): number {
    return ('entry' in item ? item.faults : this.photoFaults.get(item)) ?? 0;
  }

  /** What the server keeps failing over takes turns to go first. Once one fails again, the round steps over them all. */
  private next(stepsOver: boolean): Parcel | UnsentPhoto | undefined {
    const { desk, member } = this.post;
    if (member === undefined) return undefined;
    const { parcels, photos } = this.outbox.state();
    const ready = [
      ...photos.filter(({ refusal }) => !refusal),
      ...(desk.field ? lineUp(parcels, member).ready : []),
    ];
    const failing = ready.filter((item) => this.faultsOf(item) >= FAULTS_MAX);
    const [retried] = stepsOver
      ? []
      : failing.sort((one, other) => this.faultsOf(one) - this.faultsOf(other));
    return retried ?? ready.find((item) => this.faultsOf(item) < FAULTS_MAX);
  }

  private async sendPhoto(photo: UnsentPhoto): Promise<void> {
    try {
      await this.post.desk.trees.setPhoto(photo.treeId, photo.jpeg);
    } catch (error) {
      const code = deskErrorCodeOf(error);
      // The server has the photo then, so it must not be shown as unsent.
      if (code === 'unreadable_answer') return this.outbox.forgetPhoto(photo.treeId, photo);
      if (isFault(error)) this.photoFaults.set(photo, this.faultsOf(photo) + 1);
      if (isFault(error) || PASSING.includes(code)) throw error;
      return this.outbox.refusePhoto(photo, code);
    }
    await this.outbox.forgetPhoto(photo.treeId, photo);
  }

  /** A damaged file is a refusal, or it would hold up the queue for ever. A store that is down is a pause. */
  private async photosOf({ entry, photos }: Parcel): Promise<(Blob | undefined)[]> {
    const { shelf } = this.outbox;
    const read = (): Promise<(Blob | undefined)[] | undefined> =>
      Promise.all(photos.map((photo) => shelf.read<Blob>(photo))).catch(() => undefined);
    const first = await read();
    if (first) return first;
    await shelf.list(PARCELS + entry.key);
    if (!shelf.isReadable) throw new DeskError('unreachable');
    const second = await read();
    if (!second) throw new DeskError('wrong_file_kind');
    return second;
  }

  private async sendParcel({ entry: { key } }: Parcel): Promise<void> {
    const { outbox } = this;
    // Another tab may have discarded it, or another member taken it over.
    const parcel = await outbox.change(key, (stored) =>
      stored?.status === 'waiting' && stored.madeBy === this.post.member
        ? { ...stored, status: 'sending' }
        : stored,
    );
    if (parcel?.status !== 'sending') return;

    const settle = (changes: Partial<Parcel>): Promise<unknown> => outbox.changeIf(key, ['sending'], changes);
    let hasLeft = false;
    try {
      const stored = await this.photosOf(parcel);
      const photos = stored.filter((photo) => photo !== undefined);
      const { desk, member } = this.post;
      // Tabs share one login, and somebody else may have signed in at another.
      const signedIn = (member && desk.session.remembered?.()?.email) || member;
      if (!desk.field || member !== parcel.madeBy || signedIn !== member)
        throw new DeskError('session_expired');
      hasLeft = navigator.onLine;
      const { heldBecause } = await desk.field.send(parcel.entry, photos);
      await settle({
        status: heldBecause === null ? 'sent' : 'held',
        heldBecause: HOLD_REASONS.find((reason) => reason === heldBecause),
        sentAt: Date.now(),
        lostPhoto: photos.length < stored.length,
      });
    } catch (error) {
      const code = deskErrorCodeOf(error);
      if (isFault(error))
        await settle({ status: 'waiting', mayHaveArrived: true, faults: this.faultsOf(parcel) + 1 });
      else if (PASSING.includes(code))
        await settle({
          status: 'waiting',
          mayHaveArrived: parcel.mayHaveArrived || (code === 'unreachable' && hasLeft),
        });
      else return void (await settle({ status: 'refused', refusal: code, faults: undefined }));
      throw error;
    }
  }
}
