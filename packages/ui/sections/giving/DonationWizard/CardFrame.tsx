import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, duration, font, fontSize, radius, shadow, space } from '../../../tokens/tokens.ts';
import { PriceTag } from './PriceTag.tsx';

interface CardFrameProps {
  id: string;
  content: DonationCardContent;
  prices: TreePrices;
  /** `current` is the card being filled in; `paying` is that card on its second step. */
  state: 'idle' | 'current' | 'paying';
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
  transition: box-shadow ${duration.base};

  &[data-state='current'] {
    box-shadow:
      ${shadow.raised},
      0 0 0 2px ${color.leaf};
  }
  ${WIDE} {
    grid-template: auto / minmax(0, 2fr) minmax(0, 3fr);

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

/** A card's picture, price and promises, above its form or, given the room, beside it. */
export function CardFrame({ id, content, prices, state, children }: CardFrameProps): ReactElement {
  const { t } = useTranslation('donate');
  return (
    <Root id={id} tabIndex={-1} aria-labelledby={`${id}-title`}>
      <Card data-state={state}>
        <Offer>
          {content.picture && (
            <Picture picture={content.picture} ratio="16 / 9" sizes="(min-width: 768px) 400px, 90vw" />
          )}
          <Words>
            <h2 id={`${id}-title`}>{content.title}</h2>
            <p>
              <PriceTag card={content.id} prices={prices} />{' '}
              {t(content.id === 'recurring' ? 'price.amount' : 'price.each')}
            </p>
            <CheckList lines={content.lines} tickSize={16} />
          </Words>
        </Offer>
        {children}
      </Card>
    </Root>
  );
}
