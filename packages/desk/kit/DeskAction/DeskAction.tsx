import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDeskMutation, type Outcome } from '../useDeskMutation.ts';
import { Question } from './Question.tsx';

export interface DeskActionProps<Result> extends Outcome<Result>, Pick<ButtonLook, 'variant'> {
  /** What the button does, as a verb. */
  label: string;
  /** Stands before the label. */
  icon?: ReactNode;
  /** Says what will happen and asks first. For what cannot be taken back. */
  confirm?: string;
  /** The label while it works. */
  pendingLabel?: string;
  /** The work. */
  run: () => Promise<Result>;
}

export const Refusal = styled(Notice).attrs({ variant: 'error' })`
  width: 100%;
`;

/**
 * A button that changes something at the desk, with its wait, its refusal in words and, if asked, a question first.
 *
 * **Use something else** when the change needs values: `DeskForm`.
 *
 * **Keyboard and screen readers:** the question takes focus, and gives it back when dismissed. A refusal is an alert.
 */
export function DeskAction<Result>({
  label,
  icon,
  variant = 'outline',
  confirm,
  pendingLabel,
  run,
  ...outcome
}: DeskActionProps<Result>): ReactElement {
  const { t } = useTranslation('desk');
  const { isPending, problem, start } = useDeskMutation(outcome);
  const [step, setStep] = useState<'unasked' | 'asking' | 'answered'>('unasked');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (step === 'answered') button.current?.focus();
  }, [step]);

  const act = (): void => {
    if (confirm) setStep('answered');
    void start(run);
  };

  if (confirm && step === 'asking')
    return <Question label={label} text={confirm} onYes={act} onNo={() => setStep('answered')} />;
  return (
    <>
      <Button
        ref={button}
        variant={variant}
        aria-disabled={isPending}
        onClick={confirm && !isPending ? () => setStep('asking') : act}
      >
        {icon}
        {isPending ? (pendingLabel ?? t('working')) : label}
      </Button>
      {problem && <Refusal>{problem}</Refusal>}
    </>
  );
}
