import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ArrowLink } from '../../primitives/ArrowLink/ArrowLink.tsx';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Panel } from '../../primitives/Panel/Panel.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { Split } from '../../primitives/Split/Split.tsx';
import { useLanguage, usePath } from '../../provider/UiContext.ts';
import {
  TaxReceiptForm,
  type TaxReceiptFormProps,
} from '../../sections/giving/TaxReceiptForm/TaxReceiptForm.tsx';
import { PageLayout } from '../../sections/layout/PageLayout/PageLayout.tsx';
import type { DonorScreenContent } from '../donorScreen.ts';

export type InvoicingScreenContent = Omit<DonorScreenContent, 'projects'>;

export interface InvoicingScreenProps extends InvoicingScreenContent, TaxReceiptFormProps {}

/** The page for requesting a tax receipt. It calls a gift deductible only if the organisation says so. */
export function InvoicingScreen({ organization, intro, ...props }: InvoicingScreenProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const path = usePath();
  const language = useLanguage();
  const { taxDeductible, taxAuthorization: authorization } = organization;
  return (
    <PageLayout organization={organization} route="invoicing">
      <PageHeader {...intro} />
      <Section>
        <Split $columns="5fr 7fr" $align="start">
          <Panel $surface="sand" $gap={3}>
            <h2>{t('help.title')}</h2>
            {taxDeductible && <strong>{t('help.deductible')}</strong>}
            {taxDeductible && authorization && (
              <p>
                {t('help.authorization', {
                  number: authorization.number,
                  date: formatLongDate(authorization.date, language),
                })}
              </p>
            )}
            <p>{t('help.paid')}</p>
            <p>{t('help.certificate')}</p>
            <p>{`${t('help.monthly')} ${t('help.renewals')}`}</p>
            <ArrowLink href={path('myGifts')}>{t('help.lost')}</ArrowLink>
          </Panel>
          <TaxReceiptForm {...props} />
        </Split>
      </Section>
    </PageLayout>
  );
}
