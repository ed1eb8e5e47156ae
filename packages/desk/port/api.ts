import type { ReportChoice } from '@arbolitos/domain/forests/report.ts';
import * as z from 'zod/mini';
import type { BooksDesk } from './books.ts';
import type { PayoutsDesk } from './payouts.ts';
import type { DonorsDesk } from './donors.ts';
import type { InvoicingDesk } from './invoicing.ts';
import type { CfdiDropDesk } from './cfdiDrop.ts';
import type { CareDesk } from './care.ts';
import type { ConsentsDesk } from './consents.ts';
import type { DonationsDesk } from './donations.ts';
import type { FieldDesk } from './field.ts';
import type { ForestsDesk } from './forests.ts';
import type { GiftCodesDesk } from './giftCodes.ts';
import type { ImportsDesk } from './imports.ts';
import type { InboxDesk } from './inbox.ts';
import { ROLES, type MembersDesk } from './members.ts';
import type { NewsDesk } from './news.ts';
import type { PlantingsDesk, TreesDesk } from './planting.ts';
import type { AuditDesk, PersonalDataDesk } from './privacy.ts';
import type { PublishingDesk } from './publishing.ts';
import type { SourcesDesk } from './sources.ts';
import type { TaxReceiptsDesk } from './taxReceipts.ts';
import type { TodayDesk } from './today.ts';

export const staffMemberSchema = z.object({
  email: z.string(),
  /** A member without one is an admin. */
  role: z.optional(z.enum(ROLES)),
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export interface SessionDesk {
  /** Who is signed in on this device, if anyone. Rejects only when the backend cannot be asked. */
  current(): Promise<StaffMember | null>;
  /** Who last signed in on this device and has not signed out. It asks nobody, so the desk opens with no signal. */
  remembered?(): StaffMember | null;
  /** Refusals: `wrong_credentials`, `not_staff`, `rate_limited`. */
  signIn(email: string, password: string): Promise<StaffMember>;
  signOut(): Promise<void>;
  /** Ends the member's other sessions. Refusal: `weak_password`. */
  changePassword(password: string): Promise<void>;
}

/**
 * All that the staff's screens can ask of a backend. Every method rejects with a `DeskError`.
 * Money is integer centavos, a day is `2026-08-30`, and an instant is ISO 8601.
 *
 * A `key` is a UUID that a form makes once and keeps until it succeeds, so that a retry is stored once.
 *
 * `seen` is what a form showed when it opened. A value that the member left alone then never overwrites a
 * colleague's change, and one that both changed is refused with `changed_meanwhile`.
 */
export interface Desk {
  session: SessionDesk;
  today: TodayDesk;
  plantings: PlantingsDesk;
  trees: TreesDesk;
  imports: ImportsDesk;
  donations: DonationsDesk;
  giftCodes: GiftCodesDesk;
  taxReceipts: TaxReceiptsDesk;
  inbox: InboxDesk;
  publishing: PublishingDesk;
  personalData: PersonalDataDesk;
  audit: AuditDesk;
  /** The address of a forest's impact report. Without it, the desk offers none. */
  forestReportUrl?: (slug: string, choice: ReportChoice) => string;
  /** A backend may leave out any of these, and the desk then does not offer its views. */
  members?: MembersDesk;
  field?: FieldDesk;
  sources?: SourcesDesk;
  consents?: ConsentsDesk;
  care?: CareDesk;
  news?: NewsDesk;
  forests?: ForestsDesk;
  books?: BooksDesk;
  payouts?: PayoutsDesk;
  donors?: DonorsDesk;
  invoicing?: InvoicingDesk;
  cfdiDrop?: CfdiDropDesk;
}
