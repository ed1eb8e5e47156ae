import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { CalendarDays, MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { column, eyebrow, gridList } from '../../../tokens/mixins.ts';
import { chequered, slanted, sportType } from '../../../tokens/sport.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, space } from '../../../tokens/tokens.ts';
import type { EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeKickoffProps extends Pick<EditionProps, 'edition'> {
  /** The page's `h1`. */
  title: string;
  /** Above the words on a phone, beside them on a wide screen. */
  picture: Picture;
  /** The buttons. */
  children: ReactNode;
}

const Root = styled.div`
  ${surface('night')}
  position: relative;

  &::after {
    ${chequered(color.night, color.paper)}
    content: '';
    display: block;
  }
`;

const StartLine = styled(Image)`
  --focus: 50% 80%;
  clip-path: polygon(0 0, 100% 0, 100% 88%, 0 100%);

  ${media.md} {
    aspect-ratio: 2 / 1;
  }
  ${media.lg} {
    position: absolute;
    inset: 0 0 ${space[6]} 50%;
    aspect-ratio: auto;
    clip-path: polygon(14% 0, 100% 0, 100% 100%, 0 100%);
  }
`;

const Words = styled.div`
  ${column(space[5])}
  padding-block: ${space[5]} ${space[7]};

  h1 {
    ${sportType}
    font-size: min(${fontSize.figure}, 13vw);
    line-height: 0.95;
  }
  ${media.lg} {
    width: 46%;
    padding-block: ${space[8]};

    h1 {
      font-size: min(${fontSize.figure}, 6.6vw);
    }
  }
`;

const Claim = styled.p`
  ${eyebrow}
`;

const Tagline = styled.p`
  ${surface('lemon')}
  ${sportType}
  ${slanted}
  justify-self: start;
  padding: ${space[3]} ${space[6]};
  font-size: ${fontSize.lg};
`;

const When = styled.ul`
  ${gridList(space[2])}
  font-weight: 700;

  li {
    display: flex;
    gap: ${space[3]};
  }
  svg {
    color: ${tone.accent};
  }
`;

/**
 * Opens the Lemon Challenge's standalone page like a race poster: name, date, place and what to do next.
 *
 * **Use something else** under the site's own header: `ChallengeHero`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading.
 */
export function ChallengeKickoff({ edition, title, picture, children }: ChallengeKickoffProps): ReactElement {
  const language = useLanguage();
  return (
    <Root>
      <StartLine picture={picture} ratio="16 / 10" priority />
      <Container>
        <Words>
          <Claim>{edition.claim}</Claim>
          <h1>{title}</h1>
          <Tagline>{edition.tagline}</Tagline>
          <When>
            <li>
              <CalendarDays />
              <time dateTime={edition.date}>{formatLongDate(edition.date, language)}</time>
            </li>
            <li>
              <MapPin />
              {edition.place}
            </li>
          </When>
          {children}
        </Words>
      </Container>
    </Root>
  );
}
