import type { Failure } from '@arbolitos/domain/failure.ts';
import type { LimitReached } from '@arbolitos/domain/limits.ts';
import { useTranslation } from 'react-i18next';

/** Gives the sentence for a refused or failed call about a personal forest. */
export function useForestFailureText(): (failure: Failure) => string {
  const { t } = useTranslation('personalForest');
  return ({ code, details }) => {
    const { limit, scope, fields }: Partial<LimitReached & { fields: Record<string, string> }> =
      details ?? {};
    if (code === 'rate_limited' && limit && scope && scope !== 'site') return t(`limits.${scope}`, { limit });
    // The phone's clock may be behind the server's.
    if (fields?.endsOn === 'past') return t('problems.pastDay');
    return t(code === 'link_expired' ? 'failures.expired' : 'failures.unreachable');
  };
}
