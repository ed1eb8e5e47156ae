import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import type { PresentStatusProps } from '../PresentStatus/PresentStatus.tsx';

const load = () => import('../PresentStatus/PresentStatus.tsx');

/** Most receipts are not a present's, so its script is fetched only for those that are. */
export function LatePresent(props: PresentStatusProps): ReactElement {
  const { t } = useTranslation('receipt');
  const { state, retry } = useAsync(load);
  return (
    <Loaded state={state} failure={t('presentFailed')} onRetry={retry}>
      {({ PresentStatus }) => <PresentStatus {...props} />}
    </Loaded>
  );
}
