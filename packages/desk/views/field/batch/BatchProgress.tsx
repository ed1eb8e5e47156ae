import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { color, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import type { Progress } from './copies.ts';

const Bar = styled.div`
  height: ${space[2]};
  border-radius: ${radius.pill};
  background: ${color.line};
  overflow: hidden;

  > div {
    height: 100%;
    background: ${color.leaf};
  }
`;

/** Of the planting, or with `isDownload` of its way to the phone. */
export function BatchProgress({
  done,
  total,
  isDownload,
}: Progress & { isDownload?: boolean }): ReactElement {
  const { t } = useTranslation('field');
  return (
    <Stack $gap={1} role={isDownload ? 'status' : undefined}>
      <strong>{t(isDownload ? 'batches.taking' : 'batches.progress', { done, total })}</strong>
      <Bar>
        <div style={{ width: `${(100 * done) / (total || 1)}%` }} />
      </Bar>
    </Stack>
  );
}
