import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { smallPrint, visuallyHidden } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, font, fontSize, radius, shadow, space } from '../../../tokens/tokens.ts';
import { PriceTag } from './PriceTag.tsx';
import { SIDE_BY_SIDE } from './stepStyles.ts';

interface CardFrameProps {
  id: string;
  content: DonationCardContent;
  prices: TreePrices;
  /** A `chosen` card leaves to `GiftChoice` what that shows. A `paying` one is on its second step. */
  state: 'alone' | 'chosen' | 'paying';
  children: ReactNode;
}

const WIDE = '@container (min-width: 40rem)';

const Root = styled.section`
  container-type: inline-size;
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  &:focus {
    outline: none;
  }
`;

const Card = styled.div`
  ${surface('white')}
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  overflow: clip;
  border-radius: ${radius.lg};
  box-shadow:
    ${shadow.card},
    0 0 0 1px ${color.line};

  ${WIDE} {
    &:not([data-state='chosen']) {
      grid-template: auto / minmax(0, 2fr) minmax(0, 3fr);
    }
    > form {
      padding: ${space[6]};
    }
  }
`;

const Offer = styled.div`
  ${surface('sage')}
  display: flex;
  flex-direction: column;
`;

const Picture = styled(Image)`
  --focus: 50% 60%;

  [data-state='paying'] & {
    display: none;
  }
  ${WIDE} {
    &&& {
      flex: 1;
      display: block;
      width: 100%;
      max-height: 30rem;
    }
  }
`;

const Words = styled.div`
  display: grid;
  gap: ${space[2]};
  padding: ${space[4]} ${space[5]};

  h2 {
    font-size: ${fontSize.xl};
    letter-spacing: -0.025em;
  }
  p,
  ul {
    ${smallPrint}
  }
  b {
    color: ${tone.accent};
    font: 600 ${fontSize.xxl} / 1.1 ${font.display};
  }
  svg {
    margin-top: ${space[1]};
  }
  ${WIDE} {
    padding: ${space[6]};
  }
`;

const Promises = styled.div`
  ${surface('sage')}
  padding: ${space[2]} ${space[4]};

  h2 {
    ${visuallyHidden}
  }
  ul {
    ${smallPrint}
    display: flex;
    flex-wrap: wrap;
    gap: 0 ${space[5]};
    line-height: 1.4;
  }
  svg {
    margin-top: 0.15em;
  }
  ${SIDE_BY_SIDE} {
    padding: 0;

    ul {
      display: none;
    }
  }
`;

/** A card's picture, price and promises, above its form or, given the room, beside it. */
export function CardFrame({ id, content, prices, state, children }: CardFrameProps): ReactElement {
  const title = <h2 id={`${id}-title`}>{content.title}</h2>;
  const lines = <CheckList lines={content.lines} tickSize={16} />;
  return (
    <Root id={id} tabIndex={-1} aria-labelledby={`${id}-title`}>
      <Card data-state={state}>
        {state === 'chosen' ? (
          <Promises>
            {title}
            {lines}
          </Promises>
        ) : (
          <Offer>
            {content.picture && (
              <Picture picture={content.picture} ratio="16 / 9" sizes="(min-width: 768px) 400px, 90vw" />
            )}
            <Words>
              {title}
              <PriceTag card={content.id} prices={prices} />
              {lines}
            </Words>
          </Offer>
        )}
        {children}
      </Card>
    </Root>
  );
}
