import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { UnsentPhotos } from '../../offline/UnsentPhotos.tsx';
import { Account } from '../../views/account/Account.tsx';
import { DeskDonations } from '../../views/donations/DeskDonations.tsx';
import { DeskGiftCodes } from '../../views/giftCodes/DeskGiftCodes.tsx';
import { DeskInbox } from '../../views/inbox/DeskInbox.tsx';
import { Registrations } from '../../views/inbox/Registrations.tsx';
import { DeskPlanting } from '../../views/plantings/DeskPlanting.tsx';
import { ArticleEditor, loadPreview } from '../../views/publishing/ArticleEditor.tsx';
import { DeskPublishing } from '../../views/publishing/DeskPublishing.tsx';
import { Reports } from '../../views/publishing/Reports.tsx';
import { DeskToday } from '../../views/today/DeskToday.tsx';
import { FailedMail } from '../../views/today/FailedMail.tsx';
import { DeskTrees } from '../../views/trees/DeskTrees.tsx';
import { lazyView } from '../../kit/lazyView.tsx';
import { TabMenu } from '../DeskLayout/DeskMenu.tsx';
import type { Session } from '../session/useSession.ts';
import type { View } from './places.ts';
import { useRoute } from './useRoute.ts';

const AuditLog = lazyView(async () => (await import('../../views/audit/AuditLog.tsx')).AuditLog);
const DeskImport = lazyView(async () => (await import('../../views/imports/DeskImport.tsx')).DeskImport);
const NewGift = lazyView(async () => (await import('../../views/donations/NewGift.tsx')).NewGift);
const CodeList = lazyView(async () => (await import('../../views/giftCodes/CodeList.tsx')).CodeList);
const NewBatch = lazyView(async () => (await import('../../views/giftCodes/NewBatch.tsx')).NewBatch);
const MailCodes = lazyView(async () => (await import('../../views/giftCodes/MailCodes.tsx')).MailCodes);
const DeskConsents = lazyView(
  async () => (await import('../../views/consents/DeskConsents.tsx')).DeskConsents,
);
const NewPlanting = lazyView(async () => (await import('../../views/plantings/NewPlanting.tsx')).NewPlanting);
const PlantingRecord = lazyView(
  async () => (await import('../../views/plantings/PlantingRecord.tsx')).PlantingRecord,
);
const DonationRecord = lazyView(
  async () => (await import('../../views/donations/DonationRecord.tsx')).DonationRecord,
);
const DeskForests = lazyView(async () => (await import('../../views/forests/DeskForests.tsx')).DeskForests);
const ForestRecord = lazyView(
  async () => (await import('../../views/forests/ForestRecord.tsx')).ForestRecord,
);
const ForestEditor = lazyView(
  async () => (await import('../../views/forests/ForestEditor.tsx')).ForestEditor,
);
const TreeRecord = lazyView(async () => (await import('../../views/trees/TreeRecord.tsx')).TreeRecord);
const TreeTags = lazyView(async () => (await import('../../views/plantings/TreeTags.tsx')).TreeTags);
const DeskPersonalData = lazyView(
  async () => (await import('../../views/personalData/DeskPersonalData.tsx')).DeskPersonalData,
);
const DeskTaxReceipts = lazyView(
  async () => (await import('../../views/taxReceipts/DeskTaxReceipts.tsx')).DeskTaxReceipts,
);
const DeskSources = lazyView(async () => (await import('../../views/sources/DeskSources.tsx')).DeskSources);
const DueVisits = lazyView(async () => (await import('../../views/care/DueVisits.tsx')).DueVisits);
const TreesToReplace = lazyView(
  async () => (await import('../../views/care/TreesToReplace.tsx')).TreesToReplace,
);
const HeldRecords = lazyView(async () => (await import('../../views/care/HeldRecords.tsx')).HeldRecords);
const FieldBatches = lazyView(async () => (await import('../../views/field/FieldBatches.tsx')).FieldBatches);
const FieldBatchView = lazyView(
  async () => (await import('../../views/field/FieldBatchView.tsx')).FieldBatchView,
);
const FieldWork = lazyView(async () => (await import('../../views/field/FieldWork.tsx')).FieldWork);
const FieldCount = lazyView(async () => (await import('../../views/field/FieldCount.tsx')).FieldCount);
const FieldQueue = lazyView(async () => (await import('../../views/field/FieldQueue.tsx')).FieldQueue);
const DeskMembers = lazyView(async () => (await import('../../views/members/DeskMembers.tsx')).DeskMembers);
const DeskNews = lazyView(async () => (await import('../../views/news/DeskNews.tsx')).DeskNews);

const VIEWS: Record<View, (id: string, session: Session) => ReactElement> = {
  today: () => <DeskToday />,
  mail: () => <FailedMail />,
  plantings: () => <DeskPlanting />,
  record: () => <NewPlanting mode="record" />,
  reserve: () => <NewPlanting mode="reserve" />,
  planting: (id) => <PlantingRecord id={id} />,
  tags: (id) => <TreeTags id={id} />,
  trees: () => <DeskTrees />,
  tree: (id) => <TreeRecord id={id} />,
  sheet: () => <DeskImport kind="planting" />,
  donations: () => <DeskDonations />,
  donation: (id) => <DonationRecord id={id} />,
  newGift: () => <NewGift />,
  batches: () => <DeskGiftCodes />,
  codes: (id) => <CodeList id={id} />,
  newBatch: () => <NewBatch />,
  mailCodes: (id) => <MailCodes id={id} />,
  taxReceipts: () => <DeskTaxReceipts />,
  sources: () => <DeskSources />,
  history: () => <DeskImport kind="history" />,
  messages: () => <DeskInbox />,
  registrations: () => <Registrations />,
  consents: () => <DeskConsents />,
  articles: () => <DeskPublishing />,
  article: (id) => <ArticleEditor id={id} />,
  forests: () => <DeskForests />,
  forest: (id) => <ForestRecord id={id} />,
  forestForm: (id) => <ForestEditor id={id} />,
  reports: () => <Reports />,
  account: (_, session) => <Account session={session} />,
  personalData: () => <DeskPersonalData />,
  due: () => <DueVisits />,
  toReplace: () => <TreesToReplace />,
  held: () => <HeldRecords />,
  field: () => <FieldBatches />,
  fieldBatch: (id) => <FieldBatchView id={id} />,
  fieldWork: (id) => <FieldWork id={id} />,
  fieldCount: (id) => <FieldCount id={id} />,
  fieldQueue: () => <FieldQueue />,
  members: () => <DeskMembers />,
  news: () => <DeskNews />,
  visitSheet: () => <DeskImport kind="visits" />,
  audit: () => <AuditLog />,
};

const Focusable = styled.div`
  outline: none;
`;

export function CurrentView({ session }: { session: Session }): ReactElement {
  const { view, params } = useRoute().place;
  const { id = '' } = params;
  const root = useRef<HTMLDivElement>(null);
  // Every view is one page to the router, which so tells a screen reader nothing.
  useEffect(() => root.current?.focus({ preventScroll: true }), [view, id, session.login]);
  // Fetched while there is still a signal. A failure shows when a preview is asked for.
  useEffect(() => void loadPreview().catch(() => undefined), []);
  return (
    <>
      <TabMenu />
      <UnsentPhotos />
      <Focusable key={`${view} ${id}`} ref={root} tabIndex={-1}>
        {VIEWS[view](id, session)}
      </Focusable>
    </>
  );
}
