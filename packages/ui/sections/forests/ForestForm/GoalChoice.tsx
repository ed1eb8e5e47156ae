import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { checkForestGoal } from '@arbolitos/domain/forests/personal.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RadioCards } from '../../../primitives/RadioCards/RadioCards.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField, type TextFieldProps } from '../../../primitives/TextField/TextField.tsx';
import { usePrices } from '../../../provider/usePrices.ts';

const QUICK_GOALS = [10, 25, 50, 100];

interface GoalChoiceProps extends Omit<TextFieldProps, 'label'> {
  value: string;
  onChoose: (goal: string) => void;
}

export function GoalChoice({ onChoose, ...field }: GoalChoiceProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const { tree } = usePrices();
  const goal = checkForestGoal(field.value) ? undefined : (parseCount(field.value) ?? undefined);
  const price = formatMxn(tree, { short: true });
  return (
    <Stack $gap={3}>
      <RadioCards
        inline
        legend={t('form.quickGoal')}
        options={QUICK_GOALS.map((value) => ({ value, label: String(value) }))}
        value={goal}
        onChange={(value) => onChoose(String(value))}
      />
      <TextField
        label={t('form.goal')}
        hint={
          <span aria-live="polite">
            {goal
              ? t('form.goalTotal', { total: formatMxn(goal * tree, { short: true }), price })
              : t('form.goalPrice', { price })}
          </span>
        }
        inputMode="numeric"
        autoComplete="off"
        required
        {...field}
      />
    </Stack>
  );
}
