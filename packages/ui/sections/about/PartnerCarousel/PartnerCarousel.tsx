import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { Partner } from '@arbolitos/domain/content/partner.ts';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useReducedMotion } from '../../../hooks/useReducedMotion.ts';
import { IconButton } from '../../../primitives/IconButton/IconButton.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { gridList } from '../../../tokens/mixins.ts';
import { duration, media, radius, space } from '../../../tokens/tokens.ts';

export interface PartnerCarouselProps extends Heading {
  /** All of them, in order. */
  partners: Partner[];
}

const PER_PAGE = 10;
const PAGE_MS = 5000;

// Pages share one cell, so the section is as tall as the fullest and never moves.
const Pages = styled.div`
  display: grid;
`;

const Page = styled.ul`
  ${gridList(space[2], space[5])}
  grid-area: 1 / 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: start;
  transition:
    opacity ${duration.slow},
    visibility ${duration.slow};

  &[data-shown='false'] {
    visibility: hidden;
    opacity: 0;
  }
  /* The exception goes in the query: a browser that does not know it skips the block, negated or not. */
  @media (scripting: none) {
    &[data-shown] {
      grid-area: auto;
      visibility: visible;
      opacity: 1;
    }
  }
  ${media.md} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: ${space[5]} 3vw;
  }
`;

const Controls = styled.div`
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  justify-items: start;
  gap: ${space[2]};
  margin-top: ${space[5]};

  > div {
    grid-column: 2;
    display: flex;
    flex-wrap: wrap;
  }
  @media (scripting: none) {
    display: none;
  }
`;

const Dot = styled(IconButton)`
  &::before {
    content: '';
    width: ${space[3]};
    height: ${space[3]};
    border: 2px solid;
    border-radius: ${radius.pill};
    transition: width ${duration.base};
  }
  &[aria-current='true']::before {
    width: ${space[6]};
    background: currentColor;
  }
`;

/**
 * Partners' logos, ten at a time, fading to the next ten every five seconds and round again.
 *
 * **Use something else** for cards that people drag through: `Carousel`.
 *
 * **Keyboard and screen readers:** one button a page and one to pause. It stands still under reduced motion, and changes of page are not announced.
 */
export function PartnerCarousel({ title, intro, partners }: PartnerCarouselProps): ReactElement {
  const { t } = useTranslation('about');
  const [shown, setShown] = useState(0);
  const [isPaused, setIsPaused] = useState(false);
  const canMove = !useReducedMotion();
  const total = Math.ceil(partners.length / PER_PAGE);
  const pages = Array.from({ length: total }, (_, page) =>
    partners.slice(page * PER_PAGE, (page + 1) * PER_PAGE),
  );

  useEffect(() => {
    if (!canMove || isPaused || total < 2) return;
    const timer = setTimeout(() => setShown((shown + 1) % total), PAGE_MS);
    return () => clearTimeout(timer);
  }, [canMove, isPaused, shown, total]);

  return (
    <Section surface="white" heading={{ title, intro, centered: true }}>
      <Pages>
        {pages.map((page, index) => (
          <Page key={index} data-shown={index === shown}>
            {page.map(({ name, logo }) => (
              <li key={name}>
                <Image picture={logo} ratio="2 / 1" fit="contain" sizes="200px" />
              </li>
            ))}
          </Page>
        ))}
      </Pages>
      {total > 1 && (
        <Controls>
          <div>
            {pages.map((_, index) => (
              <Dot
                key={index}
                variant="quiet"
                label={t('partners.page', { page: index + 1, total })}
                aria-current={index === shown}
                onClick={() => setShown(index)}
              />
            ))}
          </div>
          {canMove && (
            <IconButton
              variant="quiet"
              label={t(isPaused ? 'partners.resume' : 'partners.pause')}
              onClick={() => setIsPaused(!isPaused)}
            >
              {isPaused ? <Play /> : <Pause />}
            </IconButton>
          )}
        </Controls>
      )}
    </Section>
  );
}
