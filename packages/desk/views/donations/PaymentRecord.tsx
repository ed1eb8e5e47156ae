import { formatInCurrency, formatMxn } from '@arbolitos/domain/money.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, typedAmount, type Values } from '../../kit/DeskForm/fields.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { DeskDonation, DeskPayment, Repayment } from '../../port/donations.ts';
import { attentionWords } from './attentionWords.ts';
import { isThroughProvider } from './paymentTotals.ts';

const REPAID_BY_HAND: DeskPayment['channel'][] = ['oxxo', 'spei', 'offline'];

function repaymentOf({ repaid, repaidOn }: Values<'repaid' | 'repaidOn'>): Repayment {
  const amount = centavosOf(repaid);
  return { amount, repaidOn: amount > 0 ? repaidOn : null };
}

function RepaymentForm({
  id,
  channel,
  net,
  repaid = 0,
  repaidOn,
  isPresent,
}: DeskPayment & { isPresent: boolean }): ReactElement | null {
  const { t } = useTranslation('desk');
  const { donations } = useDesk().desk;
  const save = donations.setRepayment?.bind(donations);
  const most = net + repaid;
  if (!save || !REPAID_BY_HAND.includes(channel) || most === 0) return null;
  return (
    <Fold variant="ruled" title={t(repaid ? 'repayment.correct' : 'repayment.record')}>
      <Help>{t(isPresent ? 'present.repayment' : 'repayment.intro')}</Help>
      <DeskForm
        edits
        fields={[
          {
            name: 'repaid',
            kind: 'exactAmount',
            optional: repaid > 0,
            hint: t(repaid ? 'repayment.undoHint' : 'repayment.hint', { max: formatMxn(most) }),
            initial: repaid ? typedAmount(repaid) : '',
            check: (typed) => (centavosOf(typed) > most ? t('errors.more_than_paid') : undefined),
          },
          {
            name: 'repaidOn',
            kind: 'pastDay',
            initial: repaidOn,
            when: (values) => !repaid || !!values.repaid,
          },
        ]}
        submitLabel={t('repayment.save')}
        run={(values, { seen }) => save(id, repaymentOf(values), seen && repaymentOf(seen))}
        done={t('saved')}
      />
    </Fold>
  );
}

export function PaymentRecord({
  payment,
  donation,
}: {
  payment: DeskPayment;
  donation: DeskDonation;
}): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { id, attention, currency, gross, net, fee, repaidOn } = payment;
  const hasProvider = isThroughProvider(payment);
  const amountOf = (cents: number) =>
    currency.toUpperCase() === 'MXN' ? money(cents) : formatInCurrency(cents, currency);
  const feeOf = (cents: number | null) => (cents === null ? t('income.unknownFee') : amountOf(cents));
  return (
    <Panel $dense>
      <FactList
        facts={{
          paidAt: day(payment.paidAt),
          method: t(`donation.method.${payment.channel}`),
          code: payment.giftCode,
          amount: amountOf(gross),
          refunded: net < gross && !donation.isCancelled ? amountOf(gross - net) : null,
          repaidOn: day(repaidOn ?? null),
          fee: hasProvider && fee !== undefined ? feeOf(fee) : null,
          trees: donation.incomeKind ? null : payment.treeCount,
          providerId: hasProvider ? payment.providerPaymentId : null,
        }}
      />
      {attention && (
        <Notice variant="error">
          {donation.present && attention === 'planted_trees_voided'
            ? t('present.overdrawn')
            : attentionWords(attention, t)}
          {attention === 'late' && !donation.email && ` ${t('donation.paidAfterErasure')}`}
        </Notice>
      )}
      {!donation.isCancelled && (donation.present || !donation.batchId) && (
        <RepaymentForm {...payment} isPresent={!!donation.present} />
      )}
      <Actions>
        {attention && (
          <DeskAction
            label={t('donation.attended')}
            run={() => desk.donations.clearAttention(id, attention)}
            done={t('saved')}
          />
        )}
        {donation.email && !donation.isCancelled && !donation.incomeKind && (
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
