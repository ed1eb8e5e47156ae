import { formatMxn } from '@arbolitos/domain/money.ts';
import { useTranslation } from 'react-i18next';

/** Says how many trees an amount plants at a price, and what is left over. Blank with no amount. */
export function usePlantsHint(subject: 'gift' | 'code'): (amount: number, price: number) => string {
  const { t } = useTranslation('deskCodes');
  return (amount, price) => {
    const count = Math.floor(amount / price);
    if (count === 0) return amount > 0 ? t('plants.none') : '';
    const left =
      amount % price > 0 ? ` ${t('plants.left', { left: formatMxn(amount % price, { short: true }) })}` : '';
    return t(`plants.${subject}`, { count }) + left;
  };
}
