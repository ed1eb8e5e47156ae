import type { TaxDetails } from '@arbolitos/domain/donations/api.ts';
import { useTranslation } from 'react-i18next';
import { useTaxCodeNames } from '../../../hooks/useTaxCodeNames.ts';

export function useDetailFacts(): (details: TaxDetails) => [string, string][] {
  const { t } = useTranslation('invoicing');
  const names = useTaxCodeNames();
  return ({ rfc, legalName, postalCode, regime, use }) => [
    [t('fields.rfc.label'), rfc],
    [t('fields.legalName.label'), legalName],
    [t('fields.postalCode.label'), postalCode],
    [t('fields.regime.label'), names.regime(regime)],
    [t('fields.use.label'), names.use(use)],
  ];
}
