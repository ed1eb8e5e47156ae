import {
  amountFieldOf,
  FREQUENCIES,
  OTHER_AMOUNT,
  type DonationCardId,
} from '@arbolitos/domain/donations/draft.ts';
import { charactersLeft } from '@arbolitos/domain/donations/fields.ts';
import { PHOTO_COUNT, TREE_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { monthlyPresetsOf } from '@arbolitos/domain/prices.ts';
import type { ComponentType, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { CountedField } from '../../../primitives/CountedField/CountedField.tsx';
import { RadioCards } from '../../../primitives/RadioCards/RadioCards.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { Stepper } from '../../../primitives/Stepper/Stepper.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { media, space } from '../../../tokens/tokens.ts';
import { Grove } from './Grove.tsx';
import { usePrintWarning } from './usePrintWarning.tsx';
import type { StepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

interface GiftFieldsProps {
  wizard: Wizard;
  field: StepFields['field'];
  onCountReadable: (isReadable: boolean) => void;
}

function TreeFields({ wizard: { draft, dispatch }, onCountReadable }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  return (
    <>
      <Stepper
        {...TREE_COUNT}
        name="countTrees"
        label={t('fields.treeCount')}
        value={draft.treeCount}
        onChange={(count) => dispatch({ type: 'countTrees', count })}
        onReadable={onCountReadable}
      />
      <Grove count={draft.treeCount} />
    </>
  );
}

// Beside the other cards, a long list scrolls instead of stretching all three.
const Names = styled(Stack)`
  ${media.lg} {
    max-height: 22rem;
    margin: calc(-1 * ${space[1]});
    padding: ${space[1]};
    overflow-y: auto;
  }
`;

function PhotoFields({ wizard: { draft, dispatch }, field, onCountReadable }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  const notPrinted = usePrintWarning()(draft.treeNames.join(' '));
  return (
    <>
      <Stepper
        {...PHOTO_COUNT}
        name="countPhotos"
        label={t('fields.treeCount')}
        value={draft.treeNames.length}
        onChange={(count) => dispatch({ type: 'countPhotos', count })}
        onReadable={onCountReadable}
      />
      <Names $gap={3}>
        {draft.treeNames.map(charactersLeft).map((left, index) => (
          <CountedField
            key={index}
            {...field(`treeNames[${index}]`)}
            count={t(left < 0 ? 'hints.over' : 'hints.left', { count: Math.abs(left) })}
            autoComplete="off"
            autoCapitalize="words"
            required
          />
        ))}
      </Names>
      {notPrinted && <small>{notPrinted}</small>}
    </>
  );
}

function AmountFields({ wizard: { draft, fill, pricesOf }, field }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  const amountField = amountFieldOf(draft);
  const prices = pricesOf({ ...draft, card: 'recurring' });
  const presets = monthlyPresetsOf(prices).map((value) => ({
    value,
    label: formatMxn(value, { short: true }),
  }));
  return (
    <>
      <RadioCards
        inline
        legend={t('fields.frequency')}
        options={FREQUENCIES.map((value) => ({ value, label: t(`fields.${value}`) }))}
        value={draft.frequency}
        onChange={(frequency) => fill({ frequency })}
      />
      {draft.frequency === 'monthly' && (
        <RadioCards<number>
          inline
          legend={t('fields.monthlyPreset')}
          options={[...presets, { value: OTHER_AMOUNT, label: t('fields.otherAmount') }]}
          value={draft.monthlyPreset}
          onChange={(monthlyPreset) => fill({ monthlyPreset })}
        />
      )}
      {amountField && (
        <TextField
          {...field(amountField)}
          hint={t('hints.amount', { price: formatMxn(prices.tree, { short: true }) })}
          inputMode="numeric"
          autoComplete="transaction-amount"
          required
        />
      )}
    </>
  );
}

/** All that differs between the three cards. */
export const GIFT_FIELDS: Record<DonationCardId, ComponentType<GiftFieldsProps>> = {
  tree: TreeFields,
  photo: PhotoFields,
  recurring: AmountFields,
};
