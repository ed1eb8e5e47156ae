import { useEffect, useState } from 'react';
import { useOffline } from '../../../offline/OutboxProvider.tsx';
import type { Fix } from '../../../port/field.ts';
import { useIsVisible } from './useIsVisible.ts';

/** A phone that stands still may report nothing, so it is asked again after this long. */
const ASK_AGAIN_MS = 5_000;
/** By then the member may be at the next tree. */
const STALE_MS = 15_000;
const OPTIONS: PositionOptions = { enableHighAccuracy: true, maximumAge: 0 };
const PERMISSION_DENIED = 1;

export type Whereabouts = Fix | 'searching' | 'refused' | 'off';

/** Where the phone is now. It is watched for the whole loop, so that it is there when a tree needs it. */
export function useFix(isWanted: boolean): Whereabouts {
  const { phone } = useOffline();
  const isVisible = useIsVisible();
  const [fix, setFix] = useState<Whereabouts>('searching');

  useEffect(() => {
    if (!isWanted || !isVisible) return;
    const geolocation = phone.geolocation();
    if (!geolocation) return setFix('refused');
    let isWatching = true;
    let timers: number[] = [];
    const found = ({ coords: { latitude, longitude, accuracy } }: GeolocationPosition): void => {
      if (!isWatching) return;
      setFix({ latitude, longitude, accuracy: Number.isFinite(accuracy) ? Math.ceil(accuracy) : null });
      timers.forEach(clearTimeout);
      timers = [
        window.setTimeout(() => geolocation.getCurrentPosition(found, failed, OPTIONS), ASK_AGAIN_MS),
        window.setTimeout(() => setFix('searching'), STALE_MS),
      ];
    };
    const failed = ({ code }: GeolocationPositionError): void => {
      if (isWatching && code === PERMISSION_DENIED) setFix('refused');
    };
    const watch = geolocation.watchPosition(found, failed, OPTIONS);
    return () => {
      isWatching = false;
      geolocation.clearWatch(watch);
      timers.forEach(clearTimeout);
      // A phone in a pocket travels.
      setFix('searching');
    };
  }, [phone, isWanted, isVisible]);

  return isWanted ? fix : 'off';
}
