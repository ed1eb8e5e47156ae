import type { DonationCardId } from '@arbolitos/domain/donations/draft.ts';
import { treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface PriceTagProps {
  card: DonationCardId;
  prices: TreePrices;
  id?: string;
}

/** A card's price, and what it is for. */
export function PriceTag({ card, prices, id }: PriceTagProps): ReactElement {
  const { t } = useTranslation('donate');
  const isFree = card === 'recurring';
  return (
    <p id={id}>
      <b>{isFree ? t('price.free') : formatMxn(treePriceOf(card, prices), { short: true })}</b>{' '}
      <span>{t(isFree ? 'price.amount' : 'price.each')}</span>
    </p>
  );
}
