/** What the `forests` function takes and gives. Pages import only its types. */
import * as z from 'zod/mini';
import type { Language } from '../language.ts';
import type { NewForestFields, PersonalForestFields } from './personal.ts';
import type { ForestSummary } from './records.ts';
import { forestSummaryRow } from './shapes.ts';

const SHOWN_STATUSES = ['unconfirmed', 'open', 'closed', 'ended'] as const;

export const ownedForestRow = z.union([
  z.object({ status: z.literal('hidden') }),
  z.object({ status: z.enum(SHOWN_STATUSES), forest: forestSummaryRow }),
]);
export type OwnedForestRow = z.infer<typeof ownedForestRow>;

/** A forest that staff have not hidden, as its owner gets it. */
export interface ManagedForest {
  /** `closed` is the owner's doing, and `ended` is after its last day. */
  status: (typeof SHOWN_STATUSES)[number];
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
