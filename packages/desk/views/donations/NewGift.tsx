import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import {
  donationChecks,
  PUBLIC_NAME_MAX_LENGTH,
  TREE_NAME_MAX_LENGTH,
} from '@arbolitos/domain/donations/fields.ts';
import { DONOR_TYPES, type Pledge } from '@arbolitos/domain/donations/kinds.ts';
import { PHOTO_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { PRICES } from '@arbolitos/domain/prices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, countOf, lineOrNull, optionsOf, type Values } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { projectOptions } from '../plantings/plantingFields.ts';
import { giverFields, giverOf } from './giverFields.ts';

const KINDS = ['single', 'tree', 'photo'] as const;

const namesOf = (typed: string): string[] => typed.split('\n').map(cleanLine).filter(Boolean);

function pledgeOf({
  kind,
  amount,
  treeCount,
  treeNames,
}: Values<'kind' | 'amount' | 'treeCount' | 'treeNames'>): Pledge {
  if (kind === 'tree') return { kind, treeCount: countOf(treeCount) };
  if (kind === 'photo') return { kind, treeNames: namesOf(treeNames) };
  return { kind: 'single', amount: centavosOf(amount) };
}

export function NewGift(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const { href } = useRoute();
  const priceOf = (kind: keyof typeof PRICES) => ({ price: formatMxn(PRICES[kind], { short: true }) });
  const checkNames = (typed: string): string | undefined => {
    const names = namesOf(typed);
    const tooLong = names.find(donationChecks.treeName);
    if (tooLong) return t('gift.longName', { name: tooLong, max: TREE_NAME_MAX_LENGTH });
    return names.length > PHOTO_COUNT.max ? t('gift.manyNames', { max: PHOTO_COUNT.max }) : undefined;
  };
  const checkAmount = (typed: string): string | undefined =>
    centavosOf(typed) > TREES_AT_ONCE * PRICES.tree
      ? t('gift.tooMuch', { max: formatMxn(TREES_AT_ONCE * PRICES.tree) })
      : undefined;

  return (
    <DeskPage narrow title={t('gift.title')} intro={t('gift.intro')}>
      <DeskForm
        variant="primary"
        submitLabel={t('gift.submit')}
        fields={[
          { name: 'kind', options: optionsOf(KINDS, (kind) => t(`donation.kind.${kind}`)) },
          {
            name: 'amount',
            kind: 'amount',
            hint: t('gift.amountHint', priceOf('tree')),
            check: checkAmount,
            when: ({ kind }) => kind === 'single',
          },
          {
            name: 'treeCount',
            kind: 'count',
            max: TREES_AT_ONCE,
            hint: t('gift.countHint', priceOf('tree')),
            when: ({ kind }) => kind === 'tree',
          },
          {
            name: 'treeNames',
            kind: 'text',
            max: Infinity,
            hint: t('gift.namesHint', priceOf('photo')),
            check: checkNames,
            when: ({ kind }) => kind === 'photo',
          },
          { name: 'project', optional: true, options: projectOptions(projects, t('gift.anyProject')) },
          ...giverFields(t),
          { name: 'dedication', optional: true },
          { name: 'publicName', optional: true, max: PUBLIC_NAME_MAX_LENGTH, hint: t('gift.publicNameHint') },
          {
            name: 'donorType',
            options: optionsOf(DONOR_TYPES, (type) => t(`gift.${type}`)),
            when: ({ publicName }) => !!publicName,
          },
        ]}
        run={(values, { key }) => {
          const publicName = lineOrNull(values.publicName);
          return desk.donations.record({
            key,
            ...giverOf(values),
            pledge: pledgeOf(values),
            projectSlug: values.project || null,
            dedication: lineOrNull(values.dedication),
            listing: publicName
              ? { publicName, donorType: oneOf(DONOR_TYPES, values.donorType) ?? 'person' }
              : null,
          });
        }}
        done={t('gift.done')}
        next={({ id }: DeskDonation) => href('donation', { id })}
      />
    </DeskPage>
  );
}
