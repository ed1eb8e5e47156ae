import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatInCurrency } from '@arbolitos/domain/money.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import type { GiftInvoicing } from '../../port/invoicing.ts';

const Rows = styled.ul`
  ${bareList}
  border-bottom: 1px solid ${tone.line};

  &:empty {
    display: none;
  }
  > li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: ${space[2]} ${space[3]};
    padding-block: ${space[3]};
    border-top: 1px solid ${tone.line};
    font-size: ${fontSize.sm};

    > :first-child {
      flex: 1;
    }
    > p {
      width: 100%;
    }
  }
  b {
    display: block;
  }
`;

const MOODS = {
  none: 'plain',
  requested: 'waiting',
  issued: 'good',
  global: 'good',
  elsewhere: 'good',
  to_cancel: 'bad',
  void: 'bad',
} as const;

interface GiftPaymentsProps extends Pick<GiftInvoicing, 'payments'> {
  withdraw: (paymentId: string) => () => Promise<void>;
}

/** A gift's payments, and how each one's invoice stands. */
export function GiftPayments({ payments, withdraw }: GiftPaymentsProps): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const severalWait = payments.filter(({ state }) => state === 'requested').length > 1;
  return (
    <Rows aria-label={t('personalData.kinds.payments')}>
      {payments.map(({ id, paidAt, amount, currency, state, globalCfdiId }) => {
        const date = formatLongDate(paidAt, language);
        return (
          <li key={id}>
            <span>
              <b>{formatInCurrency(amount, currency)}</b> {date}
            </span>
            <StatusBadge text={t(`tax.payment.${state ?? 'none'}`)} mood={MOODS[state ?? 'none']} />
            {severalWait && state === 'requested' && (
              <DeskAction
                variant="quiet"
                label={t('tax.request.withdrawOne')}
                confirm={t('tax.request.withdrawOneQuestion', { date })}
                run={withdraw(id)}
                done={t('tax.request.withdrawn')}
              />
            )}
            {globalCfdiId && state !== 'issued' && <Help>{t('tax.inGlobal', { cfdiId: globalCfdiId })}</Help>}
          </li>
        );
      })}
    </Rows>
  );
}
