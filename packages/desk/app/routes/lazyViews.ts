import { lazyView } from '../../kit/lazyView.tsx';

// The views that the desk's first load leaves out.
export const AuditLog = lazyView(async () => (await import('../../views/audit/AuditLog.tsx')).AuditLog);
export const DeskImport = lazyView(
  async () => (await import('../../views/imports/DeskImport.tsx')).DeskImport,
);
export const NewGift = lazyView(async () => (await import('../../views/donations/NewGift.tsx')).NewGift);
export const CodeList = lazyView(async () => (await import('../../views/giftCodes/CodeList.tsx')).CodeList);
export const NewBatch = lazyView(async () => (await import('../../views/giftCodes/NewBatch.tsx')).NewBatch);
export const MailCodes = lazyView(
  async () => (await import('../../views/giftCodes/MailCodes.tsx')).MailCodes,
);
export const DeskConsents = lazyView(
  async () => (await import('../../views/consents/DeskConsents.tsx')).DeskConsents,
);
export const NewPlanting = lazyView(
  async () => (await import('../../views/plantings/NewPlanting.tsx')).NewPlanting,
);
export const PlantingRecord = lazyView(
  async () => (await import('../../views/plantings/PlantingRecord.tsx')).PlantingRecord,
);
export const DonationRecord = lazyView(
  async () => (await import('../../views/donations/DonationRecord.tsx')).DonationRecord,
);
export const DeskForests = lazyView(
  async () => (await import('../../views/forests/DeskForests.tsx')).DeskForests,
);
export const ForestRecord = lazyView(
  async () => (await import('../../views/forests/ForestRecord.tsx')).ForestRecord,
);
export const ForestEditor = lazyView(
  async () => (await import('../../views/forests/ForestEditor.tsx')).ForestEditor,
);
export const TreeRecord = lazyView(async () => (await import('../../views/trees/TreeRecord.tsx')).TreeRecord);
export const TreeTags = lazyView(async () => (await import('../../views/plantings/TreeTags.tsx')).TreeTags);
export const DeskPersonalData = lazyView(
  async () => (await import('../../views/personalData/DeskPersonalData.tsx')).DeskPersonalData,
);
export const DeskTaxReceipts = lazyView(
  async () => (await import('../../views/taxReceipts/DeskTaxReceipts.tsx')).DeskTaxReceipts,
);
export const DeskSources = lazyView(
  async () => (await import('../../views/sources/DeskSources.tsx')).DeskSources,
);
export const DueVisits = lazyView(async () => (await import('../../views/care/DueVisits.tsx')).DueVisits);
export const TreesToReplace = lazyView(
  async () => (await import('../../views/care/TreesToReplace.tsx')).TreesToReplace,
);
export const HeldRecords = lazyView(
  async () => (await import('../../views/care/HeldRecords.tsx')).HeldRecords,
);
export const FieldBatches = lazyView(
  async () => (await import('../../views/field/FieldBatches.tsx')).FieldBatches,
);
export const FieldBatchView = lazyView(
  async () => (await import('../../views/field/FieldBatchView.tsx')).FieldBatchView,
);
export const FieldWork = lazyView(async () => (await import('../../views/field/FieldWork.tsx')).FieldWork);
export const FieldCount = lazyView(async () => (await import('../../views/field/FieldCount.tsx')).FieldCount);
export const FieldQueue = lazyView(async () => (await import('../../views/field/FieldQueue.tsx')).FieldQueue);
export const DeskMembers = lazyView(
  async () => (await import('../../views/members/DeskMembers.tsx')).DeskMembers,
);
export const DeskNews = lazyView(async () => (await import('../../views/news/DeskNews.tsx')).DeskNews);
export const DeskStatement = lazyView(
  async () => (await import('../../views/statement/DeskStatement.tsx')).DeskStatement,
);
export const DeskLedger = lazyView(
  async () => (await import('../../views/ledger/DeskLedger.tsx')).DeskLedger,
);
export const NewIncome = lazyView(async () => (await import('../../views/ledger/NewIncome.tsx')).NewIncome);
export const DeskPayouts = lazyView(
  async () => (await import('../../views/payouts/DeskPayouts.tsx')).DeskPayouts,
);
export const AwaitingPayout = lazyView(
  async () => (await import('../../views/payouts/AwaitingPayout.tsx')).AwaitingPayout,
);
export const PayoutRecord = lazyView(
  async () => (await import('../../views/payouts/PayoutRecord.tsx')).PayoutRecord,
);
export const DeskDonors = lazyView(
  async () => (await import('../../views/donors/DeskDonors.tsx')).DeskDonors,
);
export const MonthlyDonors = lazyView(
  async () => (await import('../../views/donors/MonthlyDonors.tsx')).MonthlyDonors,
);
export const DonorRecord = lazyView(
  async () => (await import('../../views/donors/DonorRecord.tsx')).DonorRecord,
);
export const UninvoicedPayments = lazyView(
  async () => (await import('../../views/taxReceipts/UninvoicedPayments.tsx')).UninvoicedPayments,
);
export const NewTaxRequest = lazyView(
  async () => (await import('../../views/taxReceipts/NewTaxRequest.tsx')).NewTaxRequest,
);
export const CfdiDrop = lazyView(async () => (await import('../../views/cfdiDrop/CfdiDrop.tsx')).CfdiDrop);
