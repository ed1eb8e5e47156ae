import { useEffect, useState } from 'react';

const SIGNS = ['scroll', 'pointerdown', 'keydown', 'click'];

/** Turns true, and stays so, once the visitor scrolls, touches or types: the time to load what lies further down. */
export function useStirred(): boolean {
  const [isStirred, setIsStirred] = useState(false);
  useEffect(() => {
    const note = (): void => setIsStirred(true);
    if (window.scrollY > 0) note();
    SIGNS.forEach((sign) => window.addEventListener(sign, note, { once: true }));
    return () => SIGNS.forEach((sign) => window.removeEventListener(sign, note));
  }, []);
  return isStirred;
}
