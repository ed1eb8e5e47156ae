import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useStirred } from '../../../hooks/useStirred.ts';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import type { GiftsLinkFormProps } from '../../giving/GiftsLinkForm/GiftsLinkForm.tsx';

const load = () => import('../../giving/GiftsLinkForm/GiftsLinkForm.tsx');

/** It lies in a closed fold, and its libraries would delay a shared tree's name. */
export function LateLinkForm(props: GiftsLinkFormProps): ReactElement {
  const { t } = useTranslation('giving');
  // The browser opens the fold by itself, also before any script is there to hear the tap.
  const place = useRef<HTMLSpanElement>(null);
  const [wasOpenedEarly, setOpenedEarly] = useState(false);
  useEffect(() => setOpenedEarly(!!place.current?.closest('details')?.open), []);
  const isWanted = useStirred() || wasOpenedEarly;
  const { state, retry } = useAsync(isWanted ? load : undefined);
  if (!isWanted) return <span ref={place} hidden />;
  return (
    <Loaded state={state} failure={t('failures.unreachable')} onRetry={retry}>
      {({ GiftsLinkForm }) => <GiftsLinkForm {...props} />}
    </Loaded>
  );
}
