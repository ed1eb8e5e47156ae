import type { TaxDetails } from '@arbolitos/domain/donations/api.ts';
import { companyFormIn, parseRfc, regimesOf, usesOfRegime } from '@arbolitos/domain/donations/tax.ts';
import { useTranslation } from 'react-i18next';
import { useTaxCodeNames } from './useTaxCodeNames.ts';

interface TaxGuidance {
  /** About what is accepted, but often a mistake. */
  warnings: Partial<Record<'rfc' | 'legalName', string>>;
  options: Record<'regime' | 'use', { value: string; label: string }[]>;
}

const ALL_REGIMES = [...new Set(regimesOf(null))].sort();

/** What a form of tax details warns of and offers, given what it holds. The donor's and the staff's share it. */
export function useTaxGuidance(): (values: Partial<TaxDetails>) => TaxGuidance {
  const { t } = useTranslation('invoicing');
  const names = useTaxCodeNames();
  const none = { value: '', label: t('choose') };
  return ({ rfc: typedRfc = '', legalName = '', regime, use }) => {
    const rfc = parseRfc(typedRfc);
    const form = rfc?.holder === 'person' ? undefined : companyFormIn(legalName);
    // What is chosen stays listed when it no longer fits, so that its error is about something visible.
    const regimes = ALL_REGIMES.filter((code) => code === regime || regimesOf(rfc).includes(code));
    const uses = new Set([...usesOfRegime(regime ?? ''), use || 'S01']);
    return {
      warnings: {
        rfc: rfc?.isGeneric
          ? t('genericRfc')
          : rfc?.checkDigitMatches === false
            ? t('rfcWarning')
            : undefined,
        legalName: form && t('companyForm', { form }),
      },
      options: {
        regime: [none, ...regimes.map((value) => ({ value, label: names.regime(value) }))],
        use: regime ? [...uses].map((value) => ({ value, label: names.use(value) })) : [none],
      },
    };
  };
}
