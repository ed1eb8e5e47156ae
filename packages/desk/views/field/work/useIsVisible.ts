import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** False while the phone is locked or shows another app. */
export const useIsVisible = (): boolean => useSyncExternalStore(subscribe, () => !document.hidden);
