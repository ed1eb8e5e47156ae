import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useOnSite } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull, type Values } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { mailLink } from '../../kit/DeskPage/facts.ts';
import { Actions, RelatedLinks } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DeskDonation, DonorDetails } from '../../port/donations.ts';
import { MoveGift } from '../forests/MoveGift.tsx';
import { ClassifyIncome } from '../ledger/ClassifyIncome.tsx';
import { TaxRequestLink } from '../taxReceipts/TaxRequestLink.tsx';
import { TreeList } from '../trees/TreeList.tsx';
import { CorrectGift } from './CorrectGift.tsx';
import { donorFields, donorOf } from './giverFields.ts';
import { PaymentRecord } from './PaymentRecord.tsx';
import { useDonationWords } from './useDonationWords.ts';

const detailsOf = (values: Values<keyof DonorDetails>): DonorDetails => ({
  ...donorOf(values),
  dedication: lineOrNull(values.dedication),
});

function cancelQuestionOf({ method, isImported }: DeskDonation): `cancel${'Imported' | 'Code' | ''}Question` {
  if (isImported) return 'cancelImportedQuestion';
  return method === 'gift' ? 'cancelCodeQuestion' : 'cancelQuestion';
}

function Unmatched({ id, status, unmatched }: DeskDonation): ReactElement | null {
  const { t } = useTranslation('desk');
  const { donations } = useDesk().desk;
  const clear = donations.clearUnmatched?.bind(donations);
  if (!unmatched) return null;
  return (
    <>
      <Notice variant={unmatched.isNew ? 'error' : undefined}>
        {t(status === 'waiting' ? 'donation.shortTransfer' : 'donation.leftInBalance', {
          amount: formatMxn(unmatched.amount),
        })}
      </Notice>
      {clear && unmatched.isNew && (
        <Actions>
          <DeskAction
            label={t('donation.attended')}
            run={() => clear(id, unmatched.amount)}
            done={t('saved')}
          />
        </Actions>
      )}
    </>
  );
}

function Details(donation: DeskDonation): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tDonors } = useTranslation('donors');
  const onSite = useOnSite();
  const { desk } = useDesk();
  const { href } = useRoute();
  const { id, email, publicName, isPublicNameHidden, method, present, batchId, incomeKind } = donation;
  const subject = incomeKind ? 'income' : 'donation';
  const isErased = !donation.firstName && !email && !donation.isImported;
  const facts = useDonationWords().facts(donation);
  return (
    <Panel $dense>
      <FactList
        facts={{
          ...facts,
          status: null,
          firstName: null,
          lastName: null,
          email: mailLink(email),
          fee: null,
          providerId: null,
        }}
      />
      <Unmatched {...donation} />
      {!!present?.shortfall && (
        <Notice>{t('present.shortfall', { amount: formatMxn(present.shortfall) })}</Notice>
      )}
      {isPublicNameHidden && <Notice>{t('donation.nameHidden')}</Notice>}
      <RelatedLinks>
        {desk.donors && (
          <ArrowLink href={href('donor', { id })}>{tDonors(incomeKind ? 'openPayer' : 'open')}</ArrowLink>
        )}
        {present && batchId && (
          <ArrowLink href={href('codes', { id: batchId })}>{t('present.code')}</ArrowLink>
        )}
        {!incomeKind && (
          <ArrowLink href={onSite(receiptPath(donation.language, donation.receiptToken))} target="_blank">
            {t(present ? 'present.receipt' : 'donation.receipt')}
          </ArrowLink>
        )}
        {method !== 'gift' && donation.payments.some(({ net }) => net > 0) && (
          <TaxRequestLink donationId={id} label={t('tax.request.open')} />
        )}
      </RelatedLinks>
      {isErased && (
        <Notice>{t(donation.payments.length > 0 ? 'donation.wasErased' : 'donation.unpaidAndErased')}</Notice>
      )}
      {/* An erasure starts the form afresh, so that nothing typed before it can still be saved. */}
      <Fold key={String(!donation.firstName)} variant="ruled" title={t('donation.correct')}>
        <DeskForm
          edits
          fields={[
            ...donorFields(t, t(`${subject}.emailHint`), donation),
            { name: 'dedication', optional: true, initial: donation.dedication, when: () => !incomeKind },
          ]}
          submitLabel={t('save')}
          run={(values, { seen }) => desk.donations.correct(id, detailsOf(values), seen && detailsOf(seen))}
          done={t('saved')}
        />
      </Fold>
      <CorrectGift {...donation} />
      <ClassifyIncome {...donation} />
      <MoveGift {...donation} />
      <Actions>
        {publicName && (
          <DeskAction
            label={t(isPublicNameHidden ? 'donation.showName' : 'donation.hideName')}
            run={() => desk.donations.setPublicNameHidden(id, !isPublicNameHidden)}
            done={t('saved')}
          />
        )}
        {['offline', 'gift'].includes(method) && donation.status === 'paid' && (
          <DeskAction
            variant="quiet"
            label={t(`${subject}.cancel`)}
            confirm={t(incomeKind ? 'income.cancelQuestion' : `donation.${cancelQuestionOf(donation)}`)}
            run={() => desk.donations.cancel(id)}
            refusals={{ not_cancellable: t('donation.codesInUse') }}
            done={t(`${subject}.cancelled`)}
          />
        )}
      </Actions>
    </Panel>
  );
}

export function DonationRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const words = useDonationWords();
  const loaded = useDeskQuery(() => desk.donations.get(id));
  const { data } = loaded;
  return (
    <DeskPage title={data ? words.title(data) : t('tabs.donations')} status={data && words.status(data)}>
      <WhenLoaded loaded={loaded}>
        {(donation) => (
          <>
            <Details {...donation} />
            {donation.payments.length > 0 && <h2>{t('personalData.kinds.payments')}</h2>}
            {donation.payments.map((payment) => (
              <PaymentRecord key={payment.id} payment={payment} donation={donation} />
            ))}
            {!donation.present && !donation.incomeKind && (
              <>
                <h2>{t('tabs.trees')}</h2>
                <TreeList within={{ donationId: id }} />
              </>
            )}
          </>
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
