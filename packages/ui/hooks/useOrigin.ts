import { useContext } from 'react';
import { UiContext } from '../provider/UiContext.ts';
import { useHydrated } from './useHydrated.ts';

/** How an address that is shared or printed begins: as the app says, or else where built-in links lead. */
export function useOrigin(given?: string): string {
  const { siteUrl } = useContext(UiContext);
  const isHydrated = useHydrated();
  return given ?? siteUrl ?? (isHydrated ? window.location.origin : '');
}
