import { useEffect, useState, type ReactElement } from 'react';

/** The band of the featured campaign. Its code loads at the first scroll, and the page does without it if that fails. */
export function useFeatured(): ReactElement | undefined {
  const [band, setBand] = useState<ReactElement>();
  useEffect(() => {
    const load = (): void =>
      void import('./FeaturedBand.tsx').then(
        ({ FeaturedBand }) => setBand(<FeaturedBand />),
        () => undefined,
      );
    if (window.scrollY > 0) return load();
    window.addEventListener('scroll', load, { once: true });
    return () => window.removeEventListener('scroll', load);
  }, []);
  return band;
}
