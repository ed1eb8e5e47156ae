import type { TaxDetails } from '@arbolitos/domain/donations/api.ts';
import { parseRfc, taxProblems, usesOfRegime } from '@arbolitos/domain/donations/tax.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { useTaxGuidance } from '@arbolitos/ui/hooks/useTaxGuidance.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import type { FormField } from '../../kit/DeskForm/fields.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { GiftInvoicing, InvoicingDesk, SavedTaxRequest } from '../../port/invoicing.ts';

function detailsOf({
  rfc = '',
  legalName = '',
  postalCode = '',
  regime = '',
  use = '',
}: Partial<TaxDetails>): TaxDetails {
  return {
    rfc: parseRfc(rfc)?.rfc ?? rfc,
    legalName: cleanLine(legalName),
    postalCode: cleanLine(postalCode),
    regime,
    use,
  };
}

/** The staff's form for a gift's tax details, with the rules and warnings of the donor's. */
export function TaxDetailsForm({
  gift,
  invoicing,
}: {
  gift: GiftInvoicing;
  invoicing: InvoicingDesk;
}): ReactElement {
  const { t } = useTranslation('desk');
  const guidanceOf = useTaxGuidance();
  const { donationId, email, details, latestDetails, standing, willRenew, version } = gift;
  const count = gift.payments.filter(({ isOpen }) => isOpen).length;

  const fieldOf = <Name extends keyof TaxDetails>(name: Name): FormField<Name> => ({
    name,
    initial: (details ?? latestDetails)?.[name],
    max: NAME_MAX_LENGTH,
    adapt(values) {
      const { warnings, options } = guidanceOf(values);
      const key: keyof TaxDetails = name;
      return {
        hint: key === 'rfc' || key === 'legalName' ? warnings[key] : undefined,
        options: key === 'regime' || key === 'use' ? options[key] : undefined,
        check: () => taxProblems(detailsOf(values))[key] && t(`tax.problems.${key}`),
      };
    },
  });
  const outcomeOf = ({ hasChanged, mailedTo }: SavedTaxRequest): string => {
    if (!hasChanged) return t('tax.request.unchanged');
    return mailedTo ? t('tax.request.savedAndMailed', { email: mailedTo }) : t('tax.request.saved');
  };

  return (
    <Panel $dense>
      <h2>{t('fields.taxDetails')}</h2>
      <Help>
        {count > 0 ? t('tax.request.covers', { count }) : t('tax.request.coversNone')}
        {!details && latestDetails && ` ${t('tax.request.prefilled')}`}
        {!email && ` ${t('tax.noEmail')}`}
      </Help>
      <DeskForm
        edits
        fields={[
          ...(['rfc', 'legalName', 'postalCode', 'regime'] as const).map(fieldOf),
          { ...fieldOf('use'), suggest: ({ regime }) => (regime && usesOfRegime(regime)[0]) || '' },
          {
            name: 'coversRenewals',
            kind: 'checkbox',
            initial: details && count > 0 ? '' : 'yes',
            when: () => willRenew && !standing,
          },
          {
            name: 'tellsDonor',
            kind: 'checkbox',
            hint: t('tax.request.tellHint', { email }),
            when: () => !!email,
          },
        ]}
        submitLabel={t(details ? 'save' : 'tax.request.make')}
        refusals={{ not_paid: t('tax.request.nothingOpen'), changed_meanwhile: t('tax.request.changed') }}
        run={(values) =>
          invoicing.request(donationId, {
            ...detailsOf(values),
            coversRenewals: !!values.coversRenewals,
            tellsDonor: !!values.tellsDonor,
            seen: version,
          })
        }
        done={outcomeOf}
      />
    </Panel>
  );
}
