import type { SubscriptionStatus } from '@arbolitos/domain/donations/kinds.ts';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { surface } from '../../../tokens/surfaces.ts';
import { radius, space } from '../../../tokens/tokens.ts';
import { RequestButton } from './RequestButton.tsx';
import type { DonorActions } from './types.ts';

interface MonthlyControlsProps extends Omit<DonorActions, 'onCertificate'> {
  receiptToken: string;
  status: SubscriptionStatus;
}

const Root = styled(Stack)<{ $isOverdue: boolean }>`
  ${({ $isOverdue }) => surface($isOverdue ? 'danger' : 'sand')}
  padding: ${space[4]};
  border-radius: ${radius.md};

  > p {
    outline: none;
    font-weight: 700;
  }
  button {
    flex-grow: 1;
    padding-inline: ${space[3]};
  }
`;

/** A monthly gift's state, with cancelling in two clicks. Each click replaces its button, so the words take focus. */
export function MonthlyControls({
  receiptToken,
  status,
  onCancel,
  onChangeCard,
}: MonthlyControlsProps): ReactElement {
  const { t } = useTranslation('receipt');
  const [stage, setStage] = useState<'question' | 'kept' | 'cancelled'>();
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (stage) words.current?.focus();
  }, [stage]);

  const shown = status === 'cancelled' || !stage || stage === 'kept' ? status : stage;
  const cancel = async (): ReturnType<DonorActions['onCancel']> => {
    const answer = await onCancel(receiptToken);
    if (answer.ok) setStage('cancelled');
    return answer;
  };

  return (
    <Root $gap={3} $isOverdue={shown === 'past_due'}>
      <p ref={words} tabIndex={-1}>
        {t(`monthly.${shown}`)}
      </p>
      {shown === 'question' && (
        <Stack $row $gap={2}>
          <RequestButton request={cancel}>{t('monthly.confirm')}</RequestButton>
          <Button variant="outline" onClick={() => setStage('kept')}>
            {t('monthly.keep')}
          </Button>
        </Stack>
      )}
      {(shown === 'active' || shown === 'past_due') && (
        <Stack $row $gap={2}>
          <RequestButton
            variant={shown === 'past_due' ? 'solid' : 'outline'}
            request={() => onChangeCard(receiptToken)}
          >
            {t('monthly.changeCard')}
          </RequestButton>
          <Button variant="outline" onClick={() => setStage('question')}>
            {t('monthly.cancel')}
          </Button>
        </Stack>
      )}
    </Root>
  );
}
