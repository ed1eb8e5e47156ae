import type { Desk } from '../port/api.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';
import type { Outbox } from './Outbox.ts';
import { lineUp, type Parcel, type UnsentPhoto } from './parcels.ts';
import { takeTurns } from './turns.ts';

/** These say nothing of the record, so it waits. Any other failure is a refusal. */
const PASSING: DeskErrorCode[] = ['unreachable', 'session_expired', 'not_staff', 'rate_limited'];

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
  private readonly post: () => Post;
  private readonly inTurn = takeTurns('arbolitos-sending');
  private nextRound?: Promise<void>;
  private insists = false;

  constructor(outbox: Outbox, post: () => Post) {
    this.outbox = outbox;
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
    try {
      for (let next = this.next(); next; next = this.next()) {
        if (!insists && !navigator.onLine) throw new DeskError('unreachable');
        await ('entry' in next ? this.sendParcel(next) : this.sendPhoto(next));
        hasDelivered = true;
        outbox.publish({ pause: undefined });
      }
      outbox.publish({ pause: undefined });
    } catch (error) {
      outbox.publish({ pause: deskErrorCodeOf(error) });
      this.post().onFailure(error);
    }
    if (hasDelivered) this.post().onArrival();
    await outbox.shelf.keepAgain();
  }

  private next(): Parcel | UnsentPhoto | undefined {
    const { desk, member } = this.post();
    if (member === undefined) return undefined;
    const { parcels, photos } = this.outbox.state();
    return photos.find(({ refusal }) => !refusal) ?? (desk.field && lineUp(parcels, member).ready[0]);
  }

  private async sendPhoto(photo: UnsentPhoto): Promise<void> {
    const failure = await this.post()
      .desk.trees.setPhoto(photo.treeId, photo.jpeg)
      .then(() => undefined, deskErrorCodeOf);
    if (failure && PASSING.includes(failure)) throw new DeskError(failure);
    // After an answer that cannot be read, the server has the photo.
    if (failure && failure !== 'unreadable_answer') this.outbox.refusePhoto(photo, failure);
    else await this.outbox.forgetPhoto(photo.treeId, photo);
  }

  private async sendParcel({ entry: { key } }: Parcel): Promise<void> {
    const { outbox } = this;
    // Another tab may have discarded it, or another member taken it over.
    const parcel = await outbox.change(key, (stored) =>
      stored?.status === 'waiting' && stored.madeBy === this.post().member
        ? { ...stored, status: 'sending' }
        : stored,
    );
    if (parcel?.status !== 'sending') return;

    const settle = (changes: Partial<Parcel>): Promise<unknown> => outbox.changeIf(key, ['sending'], changes);
    const hadSignal = navigator.onLine;
    try {
      // A refusal, since a damaged file would otherwise hold up the whole queue for ever.
      const stored = await Promise.all(parcel.photos.map((photo) => outbox.shelf.read<Blob>(photo))).catch(
        () => {
          throw new DeskError('wrong_file_kind');
        },
      );
      const photos = stored.filter((photo) => photo !== undefined);
      const { desk, member } = this.post();
      if (!desk.field || member !== parcel.madeBy) throw new DeskError('session_expired');
      const { heldBecause } = await desk.field.send(parcel.entry, photos);
      await settle({
        status: heldBecause ? 'held' : 'sent',
        heldBecause: heldBecause ?? undefined,
        sentAt: Date.now(),
        lostPhoto: photos.length < stored.length,
      });
    } catch (error) {
      const code = deskErrorCodeOf(error);
      if (code === 'unreadable_answer') await settle({ status: 'sent', sentAt: Date.now() });
      else if (!PASSING.includes(code)) await settle({ status: 'refused', refusal: code });
      else {
        const mayHaveArrived = parcel.mayHaveArrived || (code === 'unreachable' && hadSignal);
        await settle({ status: 'waiting', mayHaveArrived });
        throw error;
      }
    }
  }
}
