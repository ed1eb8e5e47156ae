import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { Answer } from '@arbolitos/domain/donations/api.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { Button, type ButtonProps } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';

/** A button that asks the server for something, waits, and explains a failure under itself. */
export function RequestButton({
  request,
  children,
  ...look
}: ButtonProps & { request: () => Promise<Answer<unknown>> }): ReactElement {
  const { t } = useTranslation('receipt');
  const failureText = useFailureText();
  const { run, isBusy, failure } = useAsync();
  return (
    <>
      <Button {...look} aria-disabled={isBusy} onClick={() => void run(() => dataOf(request()))}>
        {isBusy ? t('actions.working') : children}
      </Button>
      {failure && <Notice variant="error">{failureText(failure)}</Notice>}
    </>
  );
}
