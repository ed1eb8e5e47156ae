import type { DonationCardId } from '@arbolitos/domain/donations/draft.ts';
import { treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** A card's price, in a few characters. */
export function PriceTag({ card, prices }: { card: DonationCardId; prices: TreePrices }): ReactElement {
  const { t } = useTranslation('donate');
  return (
    <b>{card === 'recurring' ? t('price.free') : formatMxn(treePriceOf(card, prices), { short: true })}</b>
  );
}
