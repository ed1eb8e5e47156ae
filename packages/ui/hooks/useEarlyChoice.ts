import { useEffect, useRef, useState } from 'react';

/**
 * Hands over the radio button of this name that was chosen in the built HTML, before scripts arrived.
 * It looks while rendering, because React may check the built one again as it takes the group over.
 */
export function useEarlyChoice<Value>(name: string, values: Value[], adopt: (value: Value) => void): void {
  const firstAdopt = useRef(adopt);
  const [early] = useState(() => {
    if (typeof document === 'undefined') return undefined;
    const input = document.querySelector<HTMLInputElement>(`[name="${name}"]:checked:not([checked])`);
    return values.find((value) => String(value) === input?.value);
  });
  useEffect(() => {
    if (early !== undefined) firstAdopt.current(early);
  }, [early]);
}
