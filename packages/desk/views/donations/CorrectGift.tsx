import { dayInMexico } from '@arbolitos/domain/dates.ts';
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
import { isCorrectable, priceOf } from './recordedGift.ts';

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
  if (!correct || !isCorrectable(donation)) return null;

  const price = priceOf(donation);
  const hidden = (field: FormField<Name>): FormField<Name> => ({ ...field, when: () => false });
  const unlessSale = (field: FormField<Name>): FormField<Name> => (donation.batchId ? hidden(field) : field);
  const pledge = pledgeFields(t, { tree: price, photo: price })[oneOf(GIFT_KINDS, donation.kind) ?? 'single'];
  const isIncome = !!donation.incomeKind;
  const noProject = t(isIncome ? 'income.noProject' : 'gift.anyProject');
  const plantsTrees = !donation.batchId && !isIncome;
  const fields: FormField<Name>[] = [
    isIncome ? { name: 'amount', kind: 'exactAmount' } : unlessSale(pledge),
    unlessSale({ name: 'project', optional: true, options: projectOptions(projects, noProject) }),
    ...arrivalFields(t),
    ...listingFields(t).map((field) => (plantsTrees ? field : hidden(field))),
  ];
  const stored = valuesOf(donation);
  return (
    <Fold variant="ruled" title={t('gift.correct')}>
      {plantsTrees && <Help>{t('gift.correctHint')}</Help>}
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
