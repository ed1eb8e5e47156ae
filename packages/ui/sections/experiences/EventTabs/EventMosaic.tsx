import type { EventOffer } from '@arbolitos/domain/content/events.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { leafShape } from '../../../tokens/mixins.ts';
import { media, radius, space } from '../../../tokens/tokens.ts';

// Each four pictures make two rows, wide then narrow and narrow then wide, like bricks.
const Wall = styled.div`
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: ${space[2]};
  margin-top: calc(${space.section} * 0.75);
  --focus: 50% 100%;

  > * {
    grid-column: span 6;
    border-radius: ${radius.md};
  }
  > :nth-child(4n + 1),
  > :nth-child(4n) {
    ${leafShape}
    grid-column: span 12;
  }
  ${media.md} {
    grid-auto-rows: min(30vw, 24rem);
    gap: ${space[4]};

    && > * {
      grid-column: span 5;
      aspect-ratio: auto;
    }
    && > :nth-child(4n + 1),
    && > :nth-child(4n) {
      grid-column: span 7;
    }
  }
`;

const WIDE = '(min-width: 768px) 55vw, 90vw';
const SIZES = [WIDE, '45vw', '45vw', WIDE];

export function EventMosaic({ pictures }: Pick<EventOffer, 'pictures'>): ReactElement {
  return (
    <Wall>
      {pictures.map((picture, index) => (
        <Image key={picture.src} picture={picture} ratio="4 / 3" sizes={SIZES[index % 4]} />
      ))}
    </Wall>
  );
}
