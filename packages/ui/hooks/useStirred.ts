import { useEffect, useState } from 'react';

const SIGNS = ['scroll', 'pointerdown', 'keydown', 'click'];

/** Turns true, and stays so, once the visitor scrolls, touches or types: the time to load what lies further down. */
export function useStirred(): boolean {
  const [isStirred, setIsStirred] = useState(false);
  useEffect(() => {
    const note = (): void => setIsStirred(true);
    // Read before a frame, the position would make the browser lay the page out an extra time.
    const frame = requestAnimationFrame(() => window.scrollY > 0 && note());
    SIGNS.forEach((sign) => window.addEventListener(sign, note, { once: true }));
    return () => {
      cancelAnimationFrame(frame);
      SIGNS.forEach((sign) => window.removeEventListener(sign, note));
    };
  }, []);
  return isStirred;
}
