import {
  amountFieldOf,
  FREQUENCIES,
  OTHER_AMOUNT,
  type DonationCardId,
} from '@arbolitos/domain/donations/draft.ts';
import { charactersLeft } from '@arbolitos/domain/donations/fields.ts';
import { PHOTO_COUNT, totalOf, TREE_COUNT } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { monthlyPresetsOf } from '@arbolitos/domain/prices.ts';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { CountedField } from '../../../primitives/CountedField/CountedField.tsx';
import { RadioCards } from '../../../primitives/RadioCards/RadioCards.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { Stepper } from '../../../primitives/Stepper/Stepper.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { visuallyHidden } from '../../../tokens/mixins.ts';
import { usePrintWarning } from './usePrintWarning.tsx';
import type { StepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

interface GiftFieldsProps {
  wizard: Wizard;
  field: StepFields['field'];
  isCountReadable: boolean;
  onCountReadable: (isReadable: boolean) => void;
}

const COMMON_COUNTS = [1, 5, 10];

const Counts = styled(Stack)`
  legend {
    ${visuallyHidden}
  }
`;

function TreeFields({ wizard, isCountReadable, onCountReadable }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  const { draft, dispatch, flow, pricesOf } = wizard;
  // A tap starts the stepper afresh, which may hold something that is no count.
  const [taps, setTaps] = useState(0);
  const setCount = (count: number): void => dispatch({ type: 'countTrees', count });
  const options = [...new Set(flow.commonCounts ?? COMMON_COUNTS)]
    .filter((count) => Number.isInteger(count) && count > 0 && count <= TREE_COUNT.max)
    .map((count) => ({
      value: count,
      label: String(count),
      hint: formatMxn(totalOf({ kind: 'tree', treeCount: count }, pricesOf(draft)), { short: true }),
    }));
  return (
    <Counts $gap={3}>
      <Stepper
        key={taps}
        {...TREE_COUNT}
        name="countTrees"
        label={t('fields.treeCount')}
        value={draft.treeCount}
        onChange={setCount}
        onReadable={onCountReadable}
      />
      {options.length > 0 && (
        <RadioCards
          inline
          legend={t('fields.commonCounts')}
          options={options}
          value={isCountReadable ? draft.treeCount : undefined}
          onChange={(count) => {
            setCount(count);
            setTaps(taps + 1);
            onCountReadable(true);
          }}
        />
      )}
    </Counts>
  );
}

function PhotoFields({ wizard: { draft, dispatch }, onCountReadable }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  return (
    <Stepper
      {...PHOTO_COUNT}
      name="countPhotos"
      label={t('fields.treeCount')}
      value={draft.treeNames.length}
      onChange={(count) => dispatch({ type: 'countPhotos', count })}
      onReadable={onCountReadable}
    />
  );
}

export function TreeNames({ names, field }: { names: string[]; field: StepFields['field'] }): ReactElement {
  const { t } = useTranslation('donate');
  const notPrinted = usePrintWarning()(names.join(' '));
  return (
    <>
      {names.map(charactersLeft).map((left, index) => (
        <CountedField
          key={index}
          {...field(`treeNames[${index}]`)}
          count={t(left < 0 ? 'hints.over' : 'hints.left', { count: Math.abs(left) })}
          autoComplete="off"
          autoCapitalize="words"
          required
        />
      ))}
      {notPrinted && <small>{notPrinted}</small>}
    </>
  );
}

function AmountFields({ wizard: { draft, fill, pricesOf }, field }: GiftFieldsProps): ReactElement {
  const { t } = useTranslation('donate');
  const amountField = amountFieldOf(draft);
  const prices = pricesOf(draft);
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

/** What decides each card's total. */
export const GIFT_FIELDS: Record<DonationCardId, ComponentType<GiftFieldsProps>> = {
  tree: TreeFields,
  photo: PhotoFields,
  recurring: AmountFields,
};
