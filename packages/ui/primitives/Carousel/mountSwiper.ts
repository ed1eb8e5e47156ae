import Swiper from 'swiper';
import { FreeMode } from 'swiper/modules';
import { prefersReducedMotion } from '../../hooks/useReducedMotion.ts';

export function mountSwiper(viewport: HTMLElement, slideCount: number, slideWidth: number): Swiper {
  // A loop borrows a slide from beyond the view; with none to spare, the ends rewind instead.
  const loop = slideCount > Math.ceil(viewport.clientWidth / slideWidth - 0.01);
  const initialSlide = Math.round(viewport.scrollLeft / slideWidth);
  viewport.scrollLeft = 0;
  return new Swiper(viewport, {
    modules: [FreeMode],
    freeMode: true,
    slidesPerView: 'auto',
    loop,
    rewind: !loop,
    loopPreventsSliding: false,
    initialSlide,
    // Swiper takes a fractional size for a resize, and returns to its slide a frame later, undoing a tap.
    updateOnWindowResize: false,
    grabCursor: true,
    ...(prefersReducedMotion() && { speed: 0 }),
  });
}
