// The entry `arbolitos/desk`. What is listed here is public, and stays in every later release.

// The application
export { DeskLayout, type DeskLayoutProps } from '@arbolitos/desk/app/DeskLayout/DeskLayout.tsx';
export type { Tab as DeskTab } from '@arbolitos/desk/app/routes/places.ts';
export type { DeskProject } from '@arbolitos/desk/app/DeskProvider/DeskContext.ts';
export { DeskProvider, type AccessLoss, type DeskProviderProps, type DeskSetup } from '@arbolitos/desk/app/DeskProvider/DeskProvider.tsx';
export { DeskScreen, type DeskScreenProps } from '@arbolitos/desk/app/DeskScreen/DeskScreen.tsx';
export type { DeskDevice } from '@arbolitos/desk/offline/device.ts';
export type { DeviceStore, FieldDevice, Room } from '@arbolitos/desk/offline/fieldDevice.ts';
export type { DeskShell } from '@arbolitos/desk/offline/useShell.ts';

// The backend for a Supabase project
export type { KnownProject } from '@arbolitos/desk/sheets/readCells.ts';
export { createDesk, type DeskOptions } from '@arbolitos/desk/supabase/createDesk.ts';
export type { DeviceStorage } from '@arbolitos/desk/supabase/deviceStorage.ts';
export type { KnownEditions } from '@arbolitos/desk/supabase/registrations.ts';

// What any other backend has to implement
export type { Desk, SessionDesk, StaffMember } from '@arbolitos/desk/port/api.ts';
export type {
  AttentionReason,
  DeskDonation,
  DeskDonationStatus,
  DeskPayment,
  DonationFilter,
  DonationsDesk,
  MonthlyState,
  DonorDetails,
  OfflineGift,
  OfflinePayment,
  RecordedGift,
  Repayment,
} from '@arbolitos/desk/port/donations.ts';
export type { BooksDesk, IncomeClass, OtherIncome } from '@arbolitos/desk/port/books.ts';
export type { IncomeKind, Movement, MovementFilter, MovementKind, Purpose } from '@arbolitos/desk/port/ledger.ts';
export type { LedgerTotals, Statement } from '@arbolitos/desk/port/statement.ts';
export type { Consent, ConsentsDesk } from '@arbolitos/desk/port/consents.ts';
export type { Addressee, CodeMailing, CodeRecipient, MailingPreview, GiftCode, GiftCodeBatch, GiftCodeOrder, GiftCodesDesk } from '@arbolitos/desk/port/giftCodes.ts';
export type { Donor as DeskDonor, DonorMail, DonorProfile, DonorsDesk, MonthlyGift, MonthlyList, MonthlyTotal } from '@arbolitos/desk/port/donors.ts';
export type {
  GiftInvoicing,
  InvoicingDesk,
  NewOutsideInvoice,
  OutsideInvoice,
  SavedTaxRequest,
  StaffTaxRequest,
  UninvoicedFilter,
  UninvoicedPayment,
  UninvoicedTotals,
} from '@arbolitos/desk/port/invoicing.ts';
export type { TaxReceipt, TaxReceiptFilter, TaxReceiptsDesk } from '@arbolitos/desk/port/taxReceipts.ts';
export type { CfdiCandidates, CfdiDropDesk, CfdiRequest } from '@arbolitos/desk/port/cfdiDrop.ts';
export { DeskError, type DeskErrorCode } from '@arbolitos/desk/port/errors.ts';
export type {
  ColumnMeaning,
  FileColumn,
  FileLayout,
  ImportChoices,
  ImportKind,
  ImportReport,
  ImportsDesk,
  SheetColumn,
  SheetProblem,
  SheetProblemCode,
  SheetRow,
  SkippedLine,
} from '@arbolitos/desk/port/imports.ts';
export type { InboxDesk, Message, MessageStatus, Registration, RegistrationDetails } from '@arbolitos/desk/port/inbox.ts';
export type { List, ListQuery, Page } from '@arbolitos/desk/port/list.ts';
export type {
  DeskTree,
  Mailed,
  PastLife,
  Planting,
  PlantingDetails,
  PlantingExtras,
  PlantingStatus,
  PlantingsDesk,
  Telling,
  TreeExtras,
  TreeFilter,
  TreeState,
  TreesDesk,
  TreesWanted,
  WaitingTrees,
} from '@arbolitos/desk/port/planting.ts';
export type { AuditAction, AuditDesk, AuditEntry, PersonalDataCounts, PersonalDataDesk, PersonalRecordKind } from '@arbolitos/desk/port/privacy.ts';
export type { Account, CareDesk, Count, CrewMember, DeadTree, Decision, DueVisit, HeldRecord, Visit } from '@arbolitos/desk/port/care.ts';
export type { CountEntry, FieldBatch, FieldDesk, FieldEntry, FieldReceipt, FieldTree, Fix, HoldReason, PlantEntry, VisitEntry } from '@arbolitos/desk/port/field.ts';
export type { DeskMember, Invitation as MemberInvitation, MembersDesk } from '@arbolitos/desk/port/members.ts';
export type { Role } from '@arbolitos/domain/desk/roles.ts';
export type { MemberLink } from '@arbolitos/domain/desk/shapes.ts';
export type {
  CreditedPlanting,
  DeskForest,
  ForestChange,
  ForestDetails,
  ForestDraft,
  ForestFilter,
  ForestsDesk,
  ForestState,
  NamedForest,
} from '@arbolitos/desk/port/forests.ts';
export type { Payout, PayoutFilter, PayoutLine, PayoutOverview, PayoutsDesk, UnpaidMovement } from '@arbolitos/desk/port/payouts.ts';
export type { NewsAudience, NewsDesk } from '@arbolitos/desk/port/news.ts';
export type { ArticleDraft, DeskArticle, DeskReport, PublishingDesk, ReportDetails, ReportUpload } from '@arbolitos/desk/port/publishing.ts';
export type { GiftFigures, GiftSources, SourcesDesk } from '@arbolitos/desk/port/sources.ts';
export type { FailedMail, MonthFigures, Today, TodayDesk, Waiting } from '@arbolitos/desk/port/today.ts';

// Views
export { DeskDonations } from '@arbolitos/desk/views/donations/DeskDonations.tsx';
export { DeskDonors } from '@arbolitos/desk/views/donors/DeskDonors.tsx';
export { MonthlyDonors } from '@arbolitos/desk/views/donors/MonthlyDonors.tsx';
export { DeskForests } from '@arbolitos/desk/views/forests/DeskForests.tsx';
export { CfdiDrop } from '@arbolitos/desk/views/cfdiDrop/CfdiDrop.tsx';
export { DeskConsents } from '@arbolitos/desk/views/consents/DeskConsents.tsx';
export { DeskGiftCodes } from '@arbolitos/desk/views/giftCodes/DeskGiftCodes.tsx';
export { DeskImport, type DeskImportProps } from '@arbolitos/desk/views/imports/DeskImport.tsx';
export { DeskInbox } from '@arbolitos/desk/views/inbox/DeskInbox.tsx';
export { DeskLedger } from '@arbolitos/desk/views/ledger/DeskLedger.tsx';
export { DeskMembers } from '@arbolitos/desk/views/members/DeskMembers.tsx';
export { DeskNews } from '@arbolitos/desk/views/news/DeskNews.tsx';
export { DeskPayouts } from '@arbolitos/desk/views/payouts/DeskPayouts.tsx';
export { DeskPersonalData } from '@arbolitos/desk/views/personalData/DeskPersonalData.tsx';
export { DeskPlanting } from '@arbolitos/desk/views/plantings/DeskPlanting.tsx';
export { DeskPublishing } from '@arbolitos/desk/views/publishing/DeskPublishing.tsx';
export { DeskSources } from '@arbolitos/desk/views/sources/DeskSources.tsx';
export { DeskStatement } from '@arbolitos/desk/views/statement/DeskStatement.tsx';
export { DeskTaxReceipts } from '@arbolitos/desk/views/taxReceipts/DeskTaxReceipts.tsx';
export { NewTaxRequest, type NewTaxRequestProps } from '@arbolitos/desk/views/taxReceipts/NewTaxRequest.tsx';
export { UninvoicedPayments } from '@arbolitos/desk/views/taxReceipts/UninvoicedPayments.tsx';
export { DeskToday } from '@arbolitos/desk/views/today/DeskToday.tsx';
export { DeskTrees } from '@arbolitos/desk/views/trees/DeskTrees.tsx';

// The kit that views are built from
export { DeskAction, type DeskActionProps } from '@arbolitos/desk/kit/DeskAction/DeskAction.tsx';
export { DeskForm, type DeskFormProps, type Submission } from '@arbolitos/desk/kit/DeskForm/DeskForm.tsx';
export type { FormField, Option, OwnControlProps, Values } from '@arbolitos/desk/kit/DeskForm/fields.ts';
export { DeskList, type DeskListProps, type ListCard } from '@arbolitos/desk/kit/DeskList/DeskList.tsx';
export type { ListSetup } from '@arbolitos/desk/kit/DeskList/ListFrame.tsx';
export type { OfferedFile } from '@arbolitos/desk/kit/DeskList/Downloads.tsx';
export type { ExportWatch, Progress as ExportProgress } from '@arbolitos/desk/kit/DeskList/exportFile.ts';
export type { ListFilter } from '@arbolitos/desk/kit/DeskList/ListControls.tsx';
export { DeskPage, type DeskPageProps } from '@arbolitos/desk/kit/DeskPage/DeskPage.tsx';
export type { Mood, Status } from '@arbolitos/desk/kit/DeskPage/StatusBadge.tsx';
export type { FactValue, Facts, FieldName } from '@arbolitos/desk/kit/DeskPage/facts.ts';
