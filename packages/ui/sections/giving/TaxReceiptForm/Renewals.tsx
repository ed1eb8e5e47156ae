import type { TaxDetails, TaxRequests } from '@arbolitos/domain/donations/api.ts';
import { Repeat } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Facts } from '../../../primitives/Facts/Facts.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useDetailFacts } from './useDetailFacts.ts';

interface RenewalsProps {
  standing?: TaxDetails | null;
  onEdit: () => void;
  onStop?: () => Promise<TaxRequests>;
}

/** Whether the next payments of a monthly gift will ask for their own tax receipts, and with which details. */
export function Renewals({ standing, onEdit, onStop }: RenewalsProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const factsOf = useDetailFacts();
  const failureText = useFailureText();
  const { run, state, isBusy, failure } = useAsync<TaxRequests>();
  const hasStopped = state.status === 'ready';
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (hasStopped) outcome.current?.focus();
  }, [hasStopped, standing]);

  if (!standing) {
    return (
      <Panel ref={outcome} tabIndex={-1} $surface="sage" $gap={3}>
        <p>{t(hasStopped ? 'renewals.stopped' : 'renewals.none')}</p>
        <Button variant="outline" onClick={onEdit}>
          {t('renewals.start')}
        </Button>
      </Panel>
    );
  }
  return (
    <Panel as="article">
      <Stack $gap={3}>
        <Badge $surface="sage">
          <Repeat />
          {t('renewals.badge')}
        </Badge>
        <h2>{t('renewals.title')}</h2>
        <p>{t('renewals.text')}</p>
      </Stack>
      <Facts facts={factsOf(standing)} />
      <Stack $gap={2}>
        <Button variant="outline" onClick={onEdit}>
          {t('renewals.change')}
        </Button>
        {onStop && (
          <Button variant="quiet" aria-disabled={isBusy} onClick={() => void run(onStop)}>
            {t('renewals.stop')}
          </Button>
        )}
      </Stack>
      {failure && <Notice variant="error">{failureText(failure)}</Notice>}
    </Panel>
  );
}
