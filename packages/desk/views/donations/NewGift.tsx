import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, lineOrNull, optionsOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { GIFT_KINDS, listingFields, listingOf, pledgeFields, pledgeOf } from './giftFields.ts';
import { giverFields, giverOf } from './giverFields.ts';
import { useForestTerms } from './useForestTerms.ts';
import { usePlantsHint } from './usePlantsHint.ts';

const whenKindIs =
  (wanted: string): FormField['when'] =>
  ({ kind }) =>
    kind === wanted;

export function NewGift(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const { fields: forestFields, projectField, prices, loaded } = useForestTerms(t('gift.anyProject'));
  const [amount, setAmount] = useState(0);
  const plants = usePlantsHint('gift')(amount, prices.tree);
  const usual = pledgeFields(t, prices);
  const pledges = { ...usual, single: { ...usual.single, hint: `${usual.single.hint} ${plants}`.trim() } };
  return (
    <DeskPage narrow title={t('gift.title')} intro={t('gift.intro')}>
      {desk.books && (
        <div>
          <ArrowLink href={href('newIncome')}>{t('income.notAGift')}</ArrowLink>
        </div>
      )}
      <WhenLoaded loaded={loaded}>
        {() => (
          <DeskForm
            variant="primary"
            submitLabel={t('gift.submit')}
            fields={[
              ...forestFields,
              { name: 'kind', options: optionsOf(GIFT_KINDS, (kind) => t(`donation.kind.${kind}`)) },
              ...GIFT_KINDS.map((kind) => ({ ...pledges[kind], when: whenKindIs(kind) })),
              projectField,
              ...giverFields(t),
              { name: 'dedication', optional: true },
              ...listingFields(t),
            ]}
            onEdit={(values) => setAmount(centavosOf(values.amount))}
            run={(values, { key }) =>
              desk.donations.record({
                key,
                ...giverOf(values),
                pledge: pledgeOf(values.kind, values),
                prices,
                projectSlug: values.project || null,
                forestId: values.forest || undefined,
                dedication: lineOrNull(values.dedication),
                listing: listingOf(values),
              })
            }
            done={t('gift.done')}
            next={({ id }: DeskDonation) => href('donation', { id })}
          />
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
