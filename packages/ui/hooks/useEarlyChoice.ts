import { useEffect, useRef, useState } from 'react';
import { useFindById } from '../provider/UiContext.ts';

/**
 * Hands over the radio button of this group that was chosen in the built HTML, before scripts arrived.
 * It looks while rendering, because React may check the built one again as it takes the group over.
 */
export function useEarlyChoice<Value>(groupId: string, values: Value[], adopt: (value: Value) => void): void {
  const findById = useFindById();
  const firstAdopt = useRef(adopt);
  const [early] = useState(() => {
    if (typeof document === 'undefined') return undefined;
    const input = findById(groupId)?.querySelector<HTMLInputElement>(':checked:not([checked])');
    return values.find((value) => String(value) === input?.value);
  });
  useEffect(() => {
    if (early !== undefined) firstAdopt.current(early);
  }, [early]);
}
