import { useEffect, useState, type RefObject } from 'react';

// Frames and not milliseconds, since a busy phone scrolls late and draws late alike.
const STILL_FRAMES = 10;

interface TrackRest {
  /** Makes `untilRest` wait afresh, as for a scroll that has been ordered and has not begun. */
  stir: () => void;
  /** Resolves once no finger is on the track and it has stopped. */
  untilRest: () => Promise<void>;
}

/** Follows a track's native scrolling. Safari has no `scrollend`. */
export function useTrackRest(trackRef: RefObject<HTMLElement>): TrackRest {
  const [rest] = useState(() => {
    const track = {
      fingers: 0,
      framesToGo: 0,
      stir: () => void (track.framesToGo = STILL_FRAMES),
      async untilRest() {
        for (; track.fingers > 0 || track.framesToGo > 0; track.framesToGo--)
          await new Promise(requestAnimationFrame);
      },
    };
    return track;
  });

  useEffect(() => {
    const listening = new AbortController();
    const notice = (event: Event): void => {
      // eslint-disable-next-line site/in-every-browser -- Only where there is no touch screen is it missing.
      if ('targetTouches' in event) rest.fingers = (event as TouchEvent).targetTouches.length;
      rest.stir();
    };
    for (const type of ['scroll', 'touchstart', 'touchend', 'touchcancel'])
      trackRef.current?.addEventListener(type, notice, { passive: true, signal: listening.signal });
    return () => {
      listening.abort();
      rest.fingers = 0;
    };
  }, [trackRef, rest]);

  return rest;
}
