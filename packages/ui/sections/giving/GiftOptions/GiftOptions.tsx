import type { GiftOption, Heading } from '@arbolitos/domain/content/home.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { cardGrid } from '../../../tokens/cardGrid.ts';
import { media } from '../../../tokens/tokens.ts';
import { GiftCard } from './GiftCard.tsx';

export interface GiftOptionsProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** The ways to give. Their prices come from the price list, by `id`. */
  options: GiftOption[];
}

const Grid = styled.div`
  ${cardGrid}
  ${media.lg} {
    --columns: 4;
  }
`;

/**
 * The ways to give, with their prices. Each card opens the donation page with its choice made.
 *
 * **Use something else** to take the gift itself: `DonationCard`.
 *
 * **Keyboard and screen readers:** one link a card, read with the card's title.
 */
export function GiftOptions({ heading, options }: GiftOptionsProps): ReactElement {
  return (
    <Section surface="sand" ridge heading={{ ...heading, centered: true }}>
      <Grid>
        {options.map((option) => (
          <GiftCard key={option.id} {...option} />
        ))}
      </Grid>
    </Section>
  );
}
