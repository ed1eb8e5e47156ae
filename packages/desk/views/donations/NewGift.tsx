import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { lineOrNull, optionsOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { projectOptions } from '../plantings/plantingFields.ts';
import { GIFT_KINDS, listingFields, listingOf, pledgeFields, pledgeOf } from './giftFields.ts';
import { giverFields, giverOf } from './giverFields.ts';

const whenKindIs =
  (wanted: string): FormField['when'] =>
  ({ kind }) =>
    kind === wanted;

export function NewGift(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const { href } = useRoute();
  const prices = usePrices();
  const pledges = pledgeFields(t, prices);
  return (
    <DeskPage narrow title={t('gift.title')} intro={t('gift.intro')}>
      <DeskForm
        variant="primary"
        submitLabel={t('gift.submit')}
        fields={[
          { name: 'kind', options: optionsOf(GIFT_KINDS, (kind) => t(`donation.kind.${kind}`)) },
          ...GIFT_KINDS.map((kind) => ({ ...pledges[kind], when: whenKindIs(kind) })),
          { name: 'project', optional: true, options: projectOptions(projects, t('gift.anyProject')) },
          ...giverFields(t),
          { name: 'dedication', optional: true },
          ...listingFields(t),
        ]}
        run={(values, { key }) =>
          desk.donations.record({
            key,
            ...giverOf(values),
            pledge: pledgeOf(values.kind, values),
            prices,
            projectSlug: values.project || null,
            dedication: lineOrNull(values.dedication),
            listing: listingOf(values),
          })
        }
        done={t('gift.done')}
        next={({ id }: DeskDonation) => href('donation', { id })}
      />
    </DeskPage>
  );
}
