import { RadioCards } from '@arbolitos/ui/primitives/RadioCards/RadioCards.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import type { CareDesk, Decision, HeldRecord } from '../../port/care.ts';

interface DecideProps {
  care: CareDesk;
  record: HeldRecord;
  choices: Decision[];
}

/** Nothing is chosen beforehand, and there is no button until something is. */
export function Decide({ care, record, choices }: DecideProps): ReactElement {
  const { t } = useTranslation('care');
  const [picked, pick] = useState<Decision>();
  const chosen = choices.find((choice) => choice === picked);
  return (
    <Stack>
      <RadioCards
        legend={t('held.question')}
        value={chosen}
        onChange={pick}
        options={choices.map((value) => ({
          value,
          label: t(`held.choice.${value}`),
          hint: t(`held.meaning.${value === 'use' && record.standing ? 'useInstead' : value}`),
        }))}
      />
      {chosen && (
        <Actions>
          <DeskAction
            variant="solid"
            label={t('held.save')}
            run={() => care.decide(record.id, chosen)}
            done={t(`held.outcome.${chosen}`)}
          />
        </Actions>
      )}
    </Stack>
  );
}
