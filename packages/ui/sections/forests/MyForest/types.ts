import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import type { OwnedForest } from '@arbolitos/domain/forests/owned.ts';
import type { PersonalForestFields } from '@arbolitos/domain/forests/personal.ts';

/** Each action gives the forest as it then is, or rejects with a `Failure`. */
export interface ForestOwnerTools {
  /** What the owner can choose from. */
  pictures: ForestPicture[];
  /** Opens an unconfirmed forest to the public. */
  onConfirm: () => Promise<OwnedForest>;
  /** Saves the owner's changes. */
  onEdit: (fields: PersonalForestFields) => Promise<OwnedForest>;
  /** Closes it to new gifts, or opens it again. */
  onSetClosed: (isClosed: boolean) => Promise<OwnedForest>;
}
