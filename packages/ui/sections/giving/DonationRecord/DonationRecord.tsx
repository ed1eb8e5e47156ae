import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import { formatDateTime, formatLongDate } from '@arbolitos/domain/dates.ts';
import type { DonationSummary } from '@arbolitos/domain/donations/api.ts';
import { currentStatusOf } from '@arbolitos/domain/donations/currentStatus.ts';
import { invoicingPath } from '@arbolitos/domain/donations/links.ts';
import { dateOf, missingAmount } from '@arbolitos/domain/donations/summary.ts';
import { forestTitleOf } from '@arbolitos/domain/forests/title.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { Award } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useProjectLink } from '../../../hooks/useProjectLink.tsx';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Facts } from '../../../primitives/Facts/Facts.tsx';
import { Fold } from '../../../primitives/Fold/Fold.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage, useOnSite, usePath } from '../../../provider/UiContext.ts';
import { smallPrint } from '../../../tokens/mixins.ts';
import { LatePresent } from './LatePresent.tsx';
import { MonthlyControls } from './MonthlyControls.tsx';
import { RequestButton } from './RequestButton.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import type { DonorActions } from './types.ts';

export type { DonorActions };

export interface DonationRecordProps extends DonorActions {
  /** The donation, with its payments. */
  donation: DonationSummary;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** A heading, and any words about the donation's state. */
  heading: ReactNode;
  /** The only one on its page: its certificate is then the main action. */
  featured?: boolean;
  /** Further buttons or links. */
  children?: ReactNode;
}

const Caption = styled.p`
  ${smallPrint}
  text-align: center;
`;

/**
 * One donation as its donor sees it: state, figures, voucher, certificates, tax receipt and the controls of a monthly gift.
 *
 * **Use something else** on a page that anyone may open: `GiftTrees`.
 *
 * **Keyboard and screen readers:** a change of state is read out. Cancelling asks once, and moves focus to the question and then to the outcome.
 */
export function DonationRecord({
  donation,
  projects,
  heading,
  featured,
  children,
  onCertificate,
  onChangePresent,
  ...monthlyActions
}: DonationRecordProps): ReactElement {
  const { t } = useTranslation('receipt');
  const onSite = useOnSite();
  const path = usePath();
  const { t: giving } = useTranslation('giving');
  const language = useLanguage();
  const project = useProjectLink(projects, donation.projectSlug);
  const { receiptToken, payments, voucher, subscription, forest, present } = donation;
  const amount = formatMxn(donation.amount);
  const missing = missingAmount(donation);
  const refunds = donation.isCancelled ? [] : payments.filter(({ refunded }) => refunded > 0);
  const isSeries = donation.kind === 'monthly' || payments.length > 1;
  const which = ({ number, paidAt }: DonationSummary['payments'][number]) => ({
    number,
    date: formatLongDate(paidAt, language),
  });
  const certified = payments.find((payment) => payment.hasCertificate);
  const taxReceipt = (['available', 'requested', 'issued'] as const).find((state) =>
    payments.some((payment) => payment.taxReceipt === state),
  );

  return (
    <Panel as="article">
      <Stack $gap={3} aria-live="polite">
        <StatusBadge status={currentStatusOf(donation)} />
        {heading}
      </Stack>
      <Facts
        facts={[
          [t('facts.confirmationId'), donation.confirmationId],
          [t('facts.amount'), donation.kind === 'monthly' ? giving('perMonth', { amount }) : amount],
          [t('transfer.missing'), missing > 0 && formatMxn(missing)],
          [t('voucher.clabe'), voucher?.clabe],
          [t('voucher.reference'), voucher?.reference],
          [
            t('voucher.deadline'),
            voucher?.expiresAt &&
              t('voucher.deadlineValue', { date: formatDateTime(voucher.expiresAt, language) }),
          ],
          ...refunds.map((payment): [string, string] => [
            isSeries ? t('facts.refundedOf', which(payment)) : t('facts.refunded'),
            formatMxn(payment.refunded),
          ]),
          [
            t(donation.kind === 'monthly' && payments.length > 1 ? 'facts.since' : 'facts.date'),
            formatLongDate(dateOf(donation), language),
          ],
          [t('facts.trees'), donation.treeCount],
          [
            t('facts.forest'),
            forest && <Link href={path('forest', forest.slug)}>{forestTitleOf(forest, language)}</Link>,
          ],
          [t('facts.project'), project],
          [t('facts.dedication'), donation.dedication],
          [t('facts.taxReceipt'), taxReceipt && taxReceipt !== 'available' && t(`facts.${taxReceipt}`)],
        ]}
      />
      {certified && (
        <Stack $gap={isSeries ? 2 : 4}>
          <RequestButton
            variant={featured ? 'primary' : 'solid'}
            request={() => onCertificate(receiptToken, certified.number)}
          >
            <Award />
            {t('actions.certificate')}
          </RequestButton>
          {isSeries && <Caption>{t('certificateIsFor', which(certified))}</Caption>}
        </Stack>
      )}
      {payments.length > 1 && (
        <Fold title={t('payments', { total: payments.length })}>
          {payments.map(({ number, paidAt, hasCertificate, ...payment }) => (
            <Stack key={number} $gap={1}>
              <Facts
                facts={[
                  [
                    t('paymentOf', { number, date: formatLongDate(paidAt, language) }),
                    formatMxn(payment.amount),
                  ],
                  [t('facts.refunded'), payment.refunded > 0 && formatMxn(payment.refunded)],
                ]}
              />
              {hasCertificate && (
                <RequestButton variant="outline" request={() => onCertificate(receiptToken, number)}>
                  {t('actions.certificateOf', { number })}
                </RequestButton>
              )}
            </Stack>
          ))}
        </Fold>
      )}
      {children}
      {present && <LatePresent present={present} onChange={onChangePresent?.bind(null, receiptToken)} />}
      {subscription && (
        <MonthlyControls receiptToken={receiptToken} status={subscription} {...monthlyActions} />
      )}
      {(taxReceipt === 'available' || (taxReceipt && subscription && subscription !== 'cancelled')) && (
        <ArrowLink href={onSite(invoicingPath(language, receiptToken))}>
          {t(taxReceipt === 'available' ? 'actions.taxReceipt' : 'actions.taxDetails')}
        </ArrowLink>
      )}
    </Panel>
  );
}
