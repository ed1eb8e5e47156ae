import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Children, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { bareList, wrappingRow } from '../../tokens/mixins.ts';
import { media, space } from '../../tokens/tokens.ts';
import { IconButton } from '../IconButton/IconButton.tsx';
import { useCarousel } from './useCarousel.ts';

export interface CarouselProps {
  /** Names the carousel for screen readers. */
  label: string;
  /** One child a slide, each with a link or button. For other slides, mount a new carousel. */
  children: ReactNode;
  /** A link or button beside the arrows. */
  action?: ReactNode;
}

const Viewport = styled.div`
  margin-inline: calc(-1 * ${space[3]}) calc(-1 * ${space.gutter});
  overflow-x: auto;
  scroll-snap-type: x proximity;
  scrollbar-width: none;

  &.swiper-initialized {
    overflow: hidden;
    scroll-snap-type: none;
    touch-action: pan-y pinch-zoom;
  }
  > ul {
    ${bareList}
    position: relative;
    display: flex;
    transition-property: transform;
  }
  > ul > li {
    flex: none;
    width: 82%;
    padding: ${space[2]} ${space[3]};
    scroll-snap-align: start;

    ${media.sm} {
      width: 50%;
    }
    ${media.lg} {
      width: calc(100% / 3);
    }
  }
  ${media.sm} {
    margin-right: calc(-1 * ${space[3]});
  }
`;

const Controls = styled.div`
  ${wrappingRow(space[4])}
  justify-content: space-between;
  margin-top: ${space[5]};

  > div {
    display: flex;
    gap: ${space[2]};
  }
`;

/**
 * A row of cards that loops and can be dragged freely. It is whole in the HTML, and takes on Swiper as it nears the viewport.
 *
 * **Use something else** when every item must be seen: a grid.
 *
 * **Keyboard and screen readers:** a named group with a plain list. Tab visits each card once, in order; the arrows are disabled when all cards fit.
 */
export function Carousel({ label, children, action }: CarouselProps): ReactElement {
  const { t } = useTranslation('common');
  const viewport = useRef<HTMLDivElement>(null);
  const { canScroll, step } = useCarousel(viewport, Children.count(children));

  return (
    <div role="group" aria-roledescription={t('carousel.role')} aria-label={label}>
      <Viewport ref={viewport}>
        <ul className="swiper-wrapper">
          {Children.map(children, (slide) => (
            <li className="swiper-slide">{slide}</li>
          ))}
        </ul>
      </Viewport>
      <Controls>
        <div>
          <IconButton label={t('carousel.previous')} disabled={!canScroll} onClick={() => step(-1)}>
            <ArrowLeft />
          </IconButton>
          <IconButton label={t('carousel.next')} disabled={!canScroll} onClick={() => step(1)}>
            <ArrowRight />
          </IconButton>
        </div>
        {action}
      </Controls>
    </div>
  );
}
