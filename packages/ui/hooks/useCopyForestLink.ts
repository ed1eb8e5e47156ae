import { sharedBy } from '@arbolitos/domain/forests/sharing.ts';
import { useTranslation } from 'react-i18next';
import { useCopy } from './useCopy.ts';

/** Copies the address of a forest's page, marked so that staff see which gifts it brought. */
export function useCopyForestLink(url: string): ReturnType<typeof useCopy> {
  const { t } = useTranslation('forestPage');
  return useCopy(sharedBy('link', url), { copied: t('share.copied'), failed: t('share.notCopied') });
}
