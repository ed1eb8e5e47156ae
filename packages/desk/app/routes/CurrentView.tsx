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
import { TabMenu } from '../DeskLayout/DeskMenu.tsx';
import type { Session } from '../session/useSession.ts';
import * as lazy from './lazyViews.ts';
import type { View } from './places.ts';
import { useRoute } from './useRoute.ts';

const VIEWS: Record<View, (id: string, session: Session) => ReactElement> = {
  today: () => <DeskToday />,
  mail: () => <FailedMail />,
  plantings: () => <DeskPlanting />,
  record: () => <lazy.NewPlanting mode="record" />,
  reserve: () => <lazy.NewPlanting mode="reserve" />,
  planting: (id) => <lazy.PlantingRecord id={id} />,
  tags: (id) => <lazy.TreeTags id={id} />,
  trees: () => <DeskTrees />,
  tree: (id) => <lazy.TreeRecord id={id} />,
  sheet: () => <lazy.DeskImport kind="planting" />,
  donations: () => <DeskDonations />,
  donation: (id) => <lazy.DonationRecord id={id} />,
  newGift: () => <lazy.NewGift />,
  batches: () => <DeskGiftCodes />,
  codes: (id) => <lazy.CodeList id={id} />,
  newBatch: () => <lazy.NewBatch />,
  mailCodes: (id) => <lazy.MailCodes id={id} />,
  taxReceipts: () => <lazy.DeskTaxReceipts />,
  sources: () => <lazy.DeskSources />,
  history: () => <lazy.DeskImport kind="history" />,
  messages: () => <DeskInbox />,
  registrations: () => <Registrations />,
  consents: () => <lazy.DeskConsents />,
  articles: () => <DeskPublishing />,
  article: (id) => <ArticleEditor id={id} />,
  forests: () => <lazy.DeskForests />,
  forest: (id) => <lazy.ForestRecord id={id} />,
  forestForm: (id) => <lazy.ForestEditor id={id} />,
  reports: () => <Reports />,
  account: (_, session) => <Account session={session} />,
  personalData: () => <lazy.DeskPersonalData />,
  due: () => <lazy.DueVisits />,
  toReplace: () => <lazy.TreesToReplace />,
  held: () => <lazy.HeldRecords />,
  field: () => <lazy.FieldBatches />,
  fieldBatch: (id) => <lazy.FieldBatchView id={id} />,
  fieldWork: (id) => <lazy.FieldWork id={id} />,
  fieldCount: (id) => <lazy.FieldCount id={id} />,
  fieldQueue: () => <lazy.FieldQueue />,
  members: () => <lazy.DeskMembers />,
  news: () => <lazy.DeskNews />,
  visitSheet: () => <lazy.DeskImport kind="visits" />,
  audit: () => <lazy.AuditLog />,
  statement: () => <lazy.DeskStatement />,
  ledger: () => <lazy.DeskLedger />,
  newIncome: () => <lazy.NewIncome />,
  payouts: () => <lazy.DeskPayouts />,
  awaitingPayout: () => <lazy.AwaitingPayout />,
  payout: (id) => <lazy.PayoutRecord id={id} />,
  donors: () => <lazy.DeskDonors />,
  monthly: () => <lazy.MonthlyDonors />,
  donor: (id) => <lazy.DonorRecord id={id} />,
  uninvoiced: () => <lazy.UninvoicedPayments />,
  taxRequest: (id) => <lazy.NewTaxRequest id={id} />,
  cfdiDrop: () => <lazy.CfdiDrop />,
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
