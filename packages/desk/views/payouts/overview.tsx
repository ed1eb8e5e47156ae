import { formatMxn } from '@arbolitos/domain/money.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { textOf } from '../../kit/DeskPage/facts.ts';
import { Help, TitleRow } from '../../kit/DeskPage/parts.ts';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import type { PayoutOverview } from '../../port/payouts.ts';

export function LastReading({ readAt, isOverdue, unreadPayouts }: PayoutOverview): ReactElement {
  const { t } = useTranslation('payouts');
  const language = useLanguage();
  if (!readAt) return <Notice>{t('reading.never')}</Notice>;
  const when = textOf({ instant: readAt }, language);
  if (isOverdue) return <Notice variant="error">{t('reading.overdue', { when })}</Notice>;
  return (
    <Help>
      {t('reading.last', { when })} {unreadPayouts > 0 && t('reading.unread', { count: unreadPayouts })}
    </Help>
  );
}

export function UnpaidSum({ count, net, old, unknownFees }: PayoutOverview['unpaid']): ReactElement {
  const { t } = useTranslation('payouts');
  return (
    <>
      <TitleRow>
        <p>
          <strong>{formatMxn(net)}</strong> {t('unpaid.sum', { count })}
        </p>
        {old > 0 && <StatusBadge mood="waiting" text={t('unpaid.old', { count: old })} />}
      </TitleRow>
      {unknownFees > 0 && <Help>{t('unpaid.unknownFees', { count: unknownFees })}</Help>}
    </>
  );
}
