import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import { currentStatusOf } from '@arbolitos/domain/donations/currentStatus.ts';
import { missingAmount } from '@arbolitos/domain/donations/summary.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { usePath } from '../../../provider/UiContext.ts';

interface ReceiptHeadingProps {
  receipt: Receipt;
  isReplacement?: boolean;
}

/** A donation's state, in words. */
export function ReceiptHeading({ receipt, isReplacement }: ReceiptHeadingProps): ReactElement {
  const { t } = useTranslation('receipt');
  const path = usePath();
  const current = currentStatusOf(receipt);
  // A monthly gift that has ended keeps its thanks.
  const status = current === 'ended' ? 'paid' : current;
  const { voucher, unmatchedAmount = 0 } = receipt;
  const { firstName, email } = receipt.form.donor;
  const missing = missingAmount(receipt);
  const amounts = { missing: formatMxn(missing), unmatched: formatMxn(unmatchedAmount) };

  const ordinary = voucher ? (`voucher.${voucher.channel}` as const) : (`status.${status}` as const);
  const words = missing > 0 ? 'transfer.short' : ordinary;
  // A present has no trees or certificate to lose.
  const context = receipt.present ? 'present' : undefined;
  return (
    <>
      <h2>{t(`${words}.title`, { name: firstName })}</h2>
      {/* A gift that staff recorded may have no address, and then no receipt was sent. */}
      {(email || status !== 'paid') && <p>{t(`${words}.text`, { email, context, ...amounts })}</p>}
      {isReplacement && <Notice>{t('isReplacement')}</Notice>}
      {unmatchedAmount > 0 && missing === 0 && (
        <Notice actions={<ArrowLink href={path('contact')}>{t('actions.contact')}</ArrowLink>}>
          {t('transfer.leftOver', amounts)}
        </Notice>
      )}
    </>
  );
}
