import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { arrivalFields, donorFields, giverOf } from '../donations/giverFields.ts';
import { useForestField } from '../forests/useForestField.tsx';
import { projectOptions } from '../plantings/plantingFields.ts';
import { classOf, incomeFields } from './incomeFields.ts';

export function NewIncome(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const { href } = useRoute();
  const forest = useForestField();
  const { books } = desk;
  if (!books) return null;
  return (
    <DeskPage narrow title={t('income.title')} intro={t('income.intro')}>
      <DeskForm
        variant="primary"
        submitLabel={t('income.submit')}
        fields={[
          ...incomeFields(t),
          { name: 'amount', kind: 'exactAmount' },
          ...donorFields(t, t('income.emailHint')),
          ...arrivalFields(t),
          { name: 'project', optional: true, options: projectOptions(projects, t('income.noProject')) },
          ...forest.fields,
        ]}
        run={(values, { key }) => {
          const { incomeKind, concept } = classOf(values);
          return books.recordIncome({
            key,
            ...giverOf(values),
            incomeKind: incomeKind ?? 'other',
            concept: concept ?? '',
            amount: centavosOf(values.amount),
            projectSlug: values.project || null,
            forestId: values.forest || null,
          });
        }}
        done={t('income.done')}
        next={({ id }: DeskDonation) => href('donation', { id })}
      />
    </DeskPage>
  );
}
