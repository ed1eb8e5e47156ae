import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import type { InvoicingDesk, OutsideInvoice } from '../../port/invoicing.ts';

function Changes({ changed, changedCount: count }: OutsideInvoice): ReactElement | null {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  if (count === 0) return null;
  const gifts = new Map(changed.map(({ donationId, confirmationId }) => [donationId, confirmationId]));
  return (
    <Notice>
      {t('tax.outside.changes', { count })}
      {[...gifts].map(([id, confirmationId], index) => (
        <Fragment key={id}>
          {index > 0 ? ', ' : ' '}
          <Link href={href('donation', { id })}>{confirmationId}</Link>
        </Fragment>
      ))}
      {count > changed.length && '…'}
    </Notice>
  );
}

interface OutsideInvoicesProps {
  invoicing: InvoicingDesk;
  from: string;
  to: string;
}

/** What took payments of a period off the list, and the way to put them back. */
export function OutsideInvoices({ invoicing, from, to }: OutsideInvoicesProps): ReactElement {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  return (
    <>
      <h2>{t('tax.outside.title')}</h2>
      <DeskList
        name={t('tax.outside.title')}
        list={invoicing.outsideInvoices}
        filter={{ from, to }}
        empty={t('tax.outside.none')}
        shown={['from', 'to', 'paymentCount', 'confirmationId', 'cfdiId']}
        facts={({ gift, ...invoice }) => ({
          kind: t(`tax.outside.kinds.${invoice.kind}`),
          cfdiId: invoice.cfdiId,
          paymentCount: invoice.paymentCount,
          invoicedAmount: money(invoice.total),
          currency: invoice.currency,
          from: day(invoice.from),
          to: day(invoice.to),
          confirmationId: gift && {
            text: gift.confirmationId,
            href: href('donation', { id: gift.donationId }),
          },
          createdAt: day(invoice.recordedAt),
        })}
        card={(invoice) => ({
          id: invoice.id,
          title: `${t(`tax.outside.kinds.${invoice.kind}`)} · ${formatInCurrency(invoice.total, invoice.currency)}`,
          body: (
            <>
              <Changes {...invoice} />
              <Actions>
                <DeskAction
                  label={t('tax.outside.undo')}
                  confirm={t('tax.outside.undoQuestion', { count: invoice.paymentCount })}
                  run={() => invoicing.undoOutside(invoice.id)}
                  done={t('tax.outside.undone')}
                />
              </Actions>
            </>
          ),
        })}
      />
    </>
  );
}
