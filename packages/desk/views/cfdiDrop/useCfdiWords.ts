import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatInCurrency, formatMxn } from '@arbolitos/domain/money.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useTranslation } from 'react-i18next';
import type { CfdiRequest } from '../../port/cfdiDrop.ts';
import type { DeskErrorCode } from '../../port/errors.ts';
import type { Cover } from './rules/covers.ts';
import type { Obstacle } from './rules/matchCfdis.ts';
import type { Row } from './rules/planOf.ts';

interface CfdiWords {
  /** What the XML says. */
  summaryOf(row: Row): string;
  paymentsOf(payments: CfdiRequest[]): string;
  /** Whose they are, and how they stand to the CFDI. */
  hintOf(cover: Cover): string;
  obstacleOf(row: Row, obstacle: Obstacle, payments: CfdiRequest[]): string;
  failureOf(code: DeskErrorCode): string;
}

const AMOUNTS_NAMED = 5;

export function useCfdiWords(): CfdiWords {
  const { t } = useTranslation('cfdiDrop');
  const { t: tDesk } = useTranslation('desk');
  const language = useLanguage();
  const dateOf = (day?: string | null): string => (day ? formatLongDate(day, language) : '');
  const line = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' · ');
  const gapOf = (gap: number): string =>
    gap === 0 ? t('gap.same') : t(gap > 0 ? 'gap.before' : 'gap.after', { count: Math.abs(gap) });

  return {
    summaryOf: ({ cfdi }) =>
      line(cfdi.rfc, formatInCurrency(cfdi.total, cfdi.currency), dateOf(cfdi.issuedOn)),
    paymentsOf: (payments) =>
      t('payments', {
        count: payments.length,
        first: dateOf(payments[0]?.paidAt),
        last: dateOf(payments.at(-1)?.paidAt),
      }),
    hintOf: ({ payments: [{ legalName, confirmationId, email }], gap, replaces, isInGlobal }) =>
      line(
        !Number.isNaN(gap) && gapOf(gap),
        replaces && t('replaces'),
        isInGlobal && t('inGlobal'),
        legalName,
        email,
        confirmationId,
      ),
    obstacleOf({ copies }, obstacle, payments) {
      const amounts = [...new Set(payments.map(({ amount }) => formatMxn(amount)))];
      return t(`obstacles.${obstacle}`, {
        names: copies.map(({ name }) => name).join(', '),
        amounts: amounts.slice(0, AMOUNTS_NAMED).join(', ') + (amounts.length > AMOUNTS_NAMED ? '…' : ''),
        date: dateOf(payments[0]?.paidAt),
        confirmationId: payments[0]?.confirmationId,
      });
    },
    failureOf(code) {
      if (code === 'changed_meanwhile') return t('failures.changed');
      if (code === 'unreachable' || code === 'session_expired') return t(`failures.${code}`);
      return code === 'not_paid' ? tDesk('tax.moneyBack') : tDesk(`errors.${code}`);
    },
  };
}
