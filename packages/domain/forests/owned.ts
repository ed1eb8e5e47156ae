/** What the `forests` function takes and gives. */
import type { Language } from '../language.ts';
import type { NewForestFields, PersonalForestFields } from './personal.ts';
import type { ForestSummary } from './records.ts';
import type { OwnedForestRow } from './shapes.ts';

/** A forest that staff have not hidden, as its owner gets it. */
export interface ManagedForest {
  /** `closed` is the owner's doing, and `ended` is after its last day. */
  status: Exclude<OwnedForestRow['status'], 'hidden'>;
  forest: ForestSummary;
  /** What the form to edit it starts with. */
  fields: PersonalForestFields;
}

export type OwnedForest = ManagedForest | { status: 'hidden' };

interface OwnerAction<Request = object> {
  request: Request & { linkToken: string };
  response: OwnedForestRow;
}

export interface ForestActions {
  open: {
    request: NewForestFields & { idempotencyKey: string; language: Language; noticeVersion?: string };
    response: object;
  };
  link: { request: { email: string; language: Language }; response: object };
  read: OwnerAction;
  confirm: OwnerAction;
  edit: OwnerAction<PersonalForestFields>;
  close: OwnerAction;
  reopen: OwnerAction;
}
