import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { FIRST_PRICES } from '@arbolitos/domain/prices.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { typedAmount, type FormField, type Values } from '../../kit/DeskForm/fields.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { DeskDonation, RecordedGift } from '../../port/donations.ts';
import { projectOptions } from '../plantings/plantingFields.ts';
import { GIFT_KINDS, listingFields, listingOf, pledgeFields, pledgeOf } from './giftFields.ts';
import { arrivalFields, arrivalOf } from './giverFields.ts';

type Name =
  | 'amount'
  | 'treeCount'
  | 'treeNames'
  | 'project'
  | 'receivedOn'
  | 'reference'
  | 'language'
  | 'publicName'
  | 'donorType';

const priceOf = ({ treePrice }: DeskDonation): number => treePrice ?? FIRST_PRICES.tree;

function valuesOf(donation: DeskDonation): Record<Name, string | null | undefined> {
  return {
    ...donation,
    amount: typedAmount(donation.amount),
    treeCount: String(donation.amount / priceOf(donation)),
    treeNames: donation.treeNames?.join('\n'),
    project: donation.projectSlug,
    receivedOn: dayInMexico(new Date(donation.createdAt)),
    donorType: donation.donorType,
  };
}

function giftOf(donation: DeskDonation, values: Values<Name>): RecordedGift {
  const pledge = pledgeOf(donation.kind, values);
  const treeNames = pledge.kind === 'photo' ? pledge.treeNames : [];
  const treeCount = pledge.kind === 'tree' ? pledge.treeCount : treeNames.length;
  return {
    ...arrivalOf(values),
    amount: 'amount' in pledge ? pledge.amount : treeCount * priceOf(donation),
    treeNames,
    projectSlug: values.project || null,
    ...(listingOf(values) ?? { publicName: null, donorType: null }),
  };
}

/** The amount, day and project of a gift that staff recorded. A sale of codes has only its day and reference. */
export function CorrectGift(donation: DeskDonation): ReactElement | null {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const correct = desk.donations.correctGift?.bind(desk.donations);
  if (
    !correct ||
    donation.method !== 'offline' ||
    donation.isImported ||
    donation.isCancelled ||
    !donation.firstName
  )
    return null;

  const price = priceOf(donation);
  const unlessSale = (field: FormField<Name>): FormField<Name> =>
    donation.batchId ? { ...field, when: () => false } : field;
  const fields: FormField<Name>[] = [
    unlessSale(pledgeFields(t, { tree: price, photo: price })[oneOf(GIFT_KINDS, donation.kind) ?? 'single']),
    unlessSale({ name: 'project', optional: true, options: projectOptions(projects, t('gift.anyProject')) }),
    ...arrivalFields(t),
    ...listingFields(t).map(unlessSale),
  ];
  const stored = valuesOf(donation);
  return (
    <Fold variant="ruled" title={t('gift.correct')}>
      {!donation.batchId && <Help>{t('gift.correctHint')}</Help>}
      <DeskForm
        edits
        fields={fields.map((field) => ({ ...field, initial: stored[field.name] }))}
        submitLabel={t('gift.saveCorrection')}
        run={(values, { seen }) =>
          correct(donation.id, giftOf(donation, values), seen && giftOf(donation, seen))
        }
        done={t('saved')}
      />
    </Fold>
  );
}
