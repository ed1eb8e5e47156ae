import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { day, mailLink, money } from '../../kit/DeskPage/facts.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DeskDonation, DeskPayment } from '../../port/donations.ts';
import { TreeList } from '../trees/TreeList.tsx';
import { donorFields, donorOf } from './giverFields.ts';
import { useDonationWords } from './useDonationWords.ts';

function Payment({ payment, canMail }: { payment: DeskPayment; canMail: boolean }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { id, attention, currency, gross, net } = payment;
  const amountOf = (cents: number) =>
    currency.toUpperCase() === 'MXN' ? money(cents) : `${(cents / 100).toFixed(2)} ${currency.toUpperCase()}`;
  return (
    <Panel $dense>
      <FactList
        facts={{
          paidAt: day(payment.paidAt),
          method: t(`donation.method.${payment.channel}`),
          amount: amountOf(gross),
          refunded: net < gross ? amountOf(gross - net) : null,
          trees: payment.treeCount,
          providerId: ['offline', 'gift'].includes(payment.channel) ? null : payment.providerPaymentId,
        }}
      />
      {attention && <Notice variant="error">{t(`donation.attention.${attention}`)}</Notice>}
      <Actions>
        {attention && (
          <DeskAction
            label={t('donation.attended')}
            run={() => desk.donations.clearAttention(id)}
            done={t('saved')}
          />
        )}
        {canMail && (
          <DeskAction
            icon={<Send />}
            label={t('donation.resend')}
            run={() => desk.donations.resendReceipt(id)}
            done={t('donation.resent')}
          />
        )}
      </Actions>
    </Panel>
  );
}

function Details(donation: DeskDonation): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { id, email, publicName, isPublicNameHidden } = donation;
  const facts = useDonationWords().facts(donation);
  return (
    <Panel $dense>
      <FactList facts={{ ...facts, status: null, firstName: null, lastName: null, email: mailLink(email) }} />
      {isPublicNameHidden && <Notice>{t('donation.nameHidden')}</Notice>}
      <div>
        <ArrowLink href={receiptPath(donation.language, donation.receiptToken)} target="_blank">
          {t('donation.receipt')}
        </ArrowLink>
      </div>
      <Fold variant="ruled" title={t('donation.correct')}>
        <DeskForm
          fields={[
            ...donorFields(t, t('donation.emailHint'), donation),
            { name: 'dedication', optional: true, initial: donation.dedication },
          ]}
          submitLabel={t('save')}
          run={(values) =>
            desk.donations.correct(id, { ...donorOf(values), dedication: lineOrNull(values.dedication) })
          }
          done={t('saved')}
        />
      </Fold>
      <Actions>
        {publicName && (
          <DeskAction
            label={t(isPublicNameHidden ? 'donation.showName' : 'donation.hideName')}
            run={() => desk.donations.setPublicNameHidden(id, !isPublicNameHidden)}
            done={t('saved')}
          />
        )}
        {donation.method === 'offline' && donation.status === 'paid' && (
          <DeskAction
            variant="quiet"
            label={t('donation.cancel')}
            confirm={t('donation.cancelQuestion')}
            run={() => desk.donations.cancel(id)}
            done={t('donation.cancelled')}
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
              <Payment key={payment.id} payment={payment} canMail={!!donation.email} />
            ))}
            <h2>{t('tabs.trees')}</h2>
            <TreeList within={{ donationId: id }} />
          </>
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
