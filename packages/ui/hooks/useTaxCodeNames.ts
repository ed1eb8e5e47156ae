import { useTranslation } from 'react-i18next';

type Names = Partial<Record<string, string>>;

/** The tax authority's codes with their names: "D04 · Donativos". */
export function useTaxCodeNames(): Record<'regime' | 'use', (code: string) => string> {
  const { t } = useTranslation('invoicing');
  const namedFrom = (names: Names) => (code: string) => `${code} · ${names[code] ?? ''}`;
  return {
    regime: namedFrom(t('regimes', { returnObjects: true })),
    use: namedFrom(t('uses', { returnObjects: true })),
  };
}
