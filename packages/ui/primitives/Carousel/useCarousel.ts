import { useEffect, useRef, useState, type RefObject } from 'react';
import type Swiper from 'swiper';
import { useNearViewport } from '../../hooks/useNearViewport.ts';
import { prefersReducedMotion } from '../../hooks/useReducedMotion.ts';
import { useTrackRest } from './useTrackRest.ts';

interface CarouselControls {
  canScroll: boolean;
  step: (direction: 1 | -1) => void;
}

const slideWidthIn = (viewport: HTMLElement): number =>
  viewport.querySelector('li')?.getBoundingClientRect().width ?? 0;

function scrollAround(viewport: HTMLElement, direction: 1 | -1): void {
  const { scrollLeft, scrollWidth, clientWidth } = viewport;
  const end = scrollWidth - clientWidth;
  const isAtEdge = direction === 1 ? scrollLeft >= end - 1 : scrollLeft <= 1;
  const otherEdge = direction === 1 ? 0 : end;
  viewport.scrollTo({
    left: isAtEdge ? otherEdge : scrollLeft + direction * slideWidthIn(viewport),
    behavior: prefersReducedMotion() ? 'auto' : 'smooth',
  });
}

function useUsesKeyboard(): boolean {
  const [usesKeyboard, setUsesKeyboard] = useState(false);
  useEffect(() => {
    const notice = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') setUsesKeyboard(true);
    };
    window.addEventListener('keydown', notice);
    return () => window.removeEventListener('keydown', notice);
  }, []);
  return usesKeyboard;
}

/**
 * The track scrolls natively until Swiper arrives. It stays native for someone who uses Tab,
 * because Swiper loops by reordering slides, which drops focus and makes the tab order endless.
 */
export function useCarousel(viewportRef: RefObject<HTMLElement>, slideCount: number): CarouselControls {
  const swiper = useRef<Swiper>();
  // Swiper is mounted anew when the width of the track or of a slide changes. Empty when all slides fit.
  const [widths, setWidths] = useState('');
  const isNear = useNearViewport(viewportRef);
  const usesKeyboard = useUsesKeyboard();
  const { stir, untilRest } = useTrackRest(viewportRef);

  useEffect(() => {
    const viewport = viewportRef.current;
    if (!viewport) return;
    const observer = new ResizeObserver(() => {
      const [track, slide] = [viewport.clientWidth, slideWidthIn(viewport)];
      setWidths(slide * slideCount > track + 1 ? `${track} ${Math.round(slide)}` : '');
    });
    observer.observe(viewport);
    return () => observer.disconnect();
  }, [viewportRef, slideCount]);

  useEffect(() => {
    const viewport = viewportRef.current;
    if (!viewport || !isNear || !widths || usesKeyboard) return;
    let isCurrent = true;
    import('./mountSwiper.ts').then(
      async ({ mountSwiper }) => {
        // Taking over would cut a swipe short, or undo a tap on an arrow.
        await untilRest();
        if (isCurrent) swiper.current = mountSwiper(viewport, slideCount, slideWidthIn(viewport));
      },
      // Native scrolling goes on working.
      () => undefined,
    );
    return () => {
      isCurrent = false;
      if (!swiper.current) return;
      const slide = swiper.current.realIndex;
      swiper.current.destroy();
      swiper.current = undefined;
      viewport.scrollLeft = slide * slideWidthIn(viewport);
    };
  }, [viewportRef, slideCount, isNear, widths, usesKeyboard, untilRest]);

  return {
    canScroll: !!widths,
    step(direction) {
      stir();
      if (swiper.current) swiper.current[direction === 1 ? 'slideNext' : 'slidePrev']();
      else if (viewportRef.current) scrollAround(viewportRef.current, direction);
    },
  };
}
