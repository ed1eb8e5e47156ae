import { forestTextOf } from '@arbolitos/domain/forests/records.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { FeaturedForest } from '@arbolitos/ui/sections/forests/FeaturedForest/FeaturedForest.tsx';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { tabValue } from '../app/tabStorage.ts';
import { loadFeaturedForest } from '../backend/forests.ts';

/** The entries of the history that had the band. Their saved scroll positions count on its height. */
const shownAt = tabValue<string[]>('arbolitos:featured');
const currentEntry = (): string => `${window.location.pathname} ${window.history.state?.key ?? ''}`;

/** No room can be kept for a campaign that may not exist, so it takes its place only while that is below the screen. */
export function FeaturedBand(): ReactElement | null {
  const language = useLanguage();
  const { state } = useAsync(loadFeaturedForest);
  const row = state.status === 'ready' ? state.data : null;
  const place = useRef<HTMLDivElement>(null);
  const [isPlaced, setIsPlaced] = useState(() => !!shownAt.read()?.includes(currentEntry()));

  useEffect(() => {
    if (!row || isPlaced) return;
    const placeIfUnseen = (): void => {
      if (!place.current || place.current.getBoundingClientRect().top < window.innerHeight) return;
      shownAt.write([...(shownAt.read() ?? []), currentEntry()]);
      setIsPlaced(true);
    };
    placeIfUnseen();
    window.addEventListener('scroll', placeIfUnseen);
    return () => window.removeEventListener('scroll', placeIfUnseen);
  }, [row, isPlaced]);

  if (!row) return null;
  return isPlaced ? (
    <FeaturedForest forest={{ ...row, ...forestTextOf(row, language) }} />
  ) : (
    <div ref={place} />
  );
}
