import { hasPassed } from '@arbolitos/domain/hasPassed.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';

/** Whether a day is over: as the build saw it while React takes the HTML over, then by the visitor's clock. */
export function useHasPassed(day: string, whenBuilt: boolean): boolean {
  return useHydrated() ? hasPassed(day, new Date()) : whenBuilt;
}
