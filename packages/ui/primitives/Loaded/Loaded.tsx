import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { hideIdleNoscript } from '../../tokens/mixins.ts';
import { space } from '../../tokens/tokens.ts';
import { Button } from '../Button/Button.tsx';
import { Notice } from '../Notice/Notice.tsx';
import { Spinner } from '../Spinner/Spinner.tsx';

export interface LoadedProps<Data> {
  /** The data, or why it is not here yet. */
  state: LoadState<Data>;
  /** What to say when it could not be loaded. */
  failure: string;
  /** Loads it again. Without it, no retry is offered. */
  onRetry?: () => void;
  /** The height to hold in every state, so that what follows does not move. */
  minHeight?: string;
  /** Renders the data. */
  children: (data: Data) => ReactNode;
}

const Root = styled.div<{ $minHeight?: string }>`
  ${({ $minHeight }) => $minHeight && `min-height: ${$minHeight};`}
`;

const Waiting = styled.div`
  display: grid;
  justify-items: center;
  padding-block: ${space[7]};
  ${hideIdleNoscript}
`;

/**
 * Shows data that comes after the page: a spinner first, then the data, or the failure with a retry.
 *
 * **Use something else** where part of the content is already in the page: `Spinner` and `Notice` beside it.
 *
 * **Keyboard and screen readers:** the wait is a status and the failure an alert.
 */
export function Loaded<Data>({
  state,
  failure,
  onRetry,
  minHeight,
  children,
}: LoadedProps<Data>): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Root $minHeight={minHeight}>
      {state.status === 'loading' && (
        <Waiting>
          <Spinner />
          <noscript>{t('needsScripts')}</noscript>
        </Waiting>
      )}
      {state.status === 'failed' && (
        <Notice variant="error" actions={onRetry && <Button onClick={onRetry}>{t('retry')}</Button>}>
          {failure}
        </Notice>
      )}
      {state.status === 'ready' && children(state.data)}
    </Root>
  );
}
