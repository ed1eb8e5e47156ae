import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useStirred } from '../../../hooks/useStirred.ts';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import type { GiftsLinkFormProps } from '../../giving/GiftsLinkForm/GiftsLinkForm.tsx';

const load = () => import('../../giving/GiftsLinkForm/GiftsLinkForm.tsx');

/** It lies in a closed fold, and its libraries would delay a shared tree's name. */
export function LateLinkForm(props: GiftsLinkFormProps): ReactElement | null {
  const { t } = useTranslation('giving');
  const isWanted = useStirred();
  const { state, retry } = useAsync(isWanted ? load : undefined);
  if (!isWanted) return null;
  return (
    <Loaded state={state} failure={t('failures.unreachable')} onRetry={retry}>
      {({ GiftsLinkForm }) => <GiftsLinkForm {...props} />}
    </Loaded>
  );
}
