import type { Forest } from '@arbolitos/domain/forests/records.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** Gives the tab the forest's title. A built page also leaves search engines if staff have since unlisted or hidden it. */
export function useForestHead(forest: LoadState<Forest | null>, organizationName: string): void {
  const { t } = useTranslation('forestPage');
  const isKnown = forest.status === 'ready';
  const title = isKnown && (forest.data?.title ?? t('absent.unknown'));
  const isUnlisted = isKnown && !forest.data?.isListed;

  useEffect(() => {
    if (title) document.title = `${title} | ${organizationName}`;
  }, [title, organizationName]);

  useEffect(() => {
    if (!isUnlisted || document.querySelector('meta[name=robots]')) return;
    const meta = Object.assign(document.createElement('meta'), { name: 'robots', content: 'noindex' });
    document.head.append(meta);
    return () => meta.remove();
  }, [isUnlisted]);
}
