import type { GiftOption } from '@arbolitos/domain/content/home.ts';
import type { DonationKind } from '@arbolitos/domain/donations/kinds.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import { COMPANY_ANCHOR } from '@arbolitos/domain/forms/companyEnquiry.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { monthlyPresetsOf, type Prices } from '@arbolitos/domain/prices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Card } from '../../../primitives/Card/Card.tsx';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';
import { usePrices } from '../../../provider/usePrices.ts';
import { stretchedLink } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';

interface Offer {
  kind: DonationKind;
  price: number;
  per: 'perTree' | 'perMonth';
}

const offersAt = (prices: Prices): Partial<Record<GiftOption['id'], Offer>> => ({
  tree: { kind: 'tree', price: prices.tree, per: 'perTree' },
  photo: { kind: 'photo', price: prices.photo, per: 'perTree' },
  recurring: { kind: 'monthly', price: monthlyPresetsOf(prices)[0] ?? prices.tree, per: 'perMonth' },
});

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: ${space[3]};
  padding: ${space[5]};
  font-size: ${fontSize.sm};

  h3 {
    font-size: ${fontSize.lg};
  }
  strong {
    color: ${tone.accent};
    font: 600 ${fontSize.xl} / 1.1 ${font.display};
  }
  ul {
    flex: 1;
    margin-bottom: ${space[2]};
  }
  li {
    margin-top: ${space[2]};
    line-height: 1.4;
  }
  a {
    ${stretchedLink}
  }
`;

export function GiftCard({ id, title, lines, button, picture }: GiftOption): ReactElement {
  const { t } = useTranslation('home');
  const onSite = useOnSite();
  const language = useLanguage();
  const offer = offersAt(usePrices())[id];
  return (
    <Card $surface={offer ? 'white' : 'forest'}>
      <Image
        picture={picture}
        ratio="3 / 2"
        sizes="(min-width: 1024px) 290px, (min-width: 560px) 45vw, 90vw"
      />
      <Body>
        <h3>{title}</h3>
        <p>
          <strong>{offer ? formatMxn(offer.price, { short: true }) : t('tailored')}</strong>{' '}
          {offer && t(offer.per)}
        </p>
        <CheckList lines={lines} tickSize={18} />
        <ButtonLink
          variant={id === 'tree' ? 'primary' : 'outline'}
          href={onSite(donatePath(language, { kind: offer?.kind })) + (offer ? '' : `#${COMPANY_ANCHOR}`)}
        >
          {button}
          <VisuallyHidden>: {title}</VisuallyHidden>
        </ButtonLink>
      </Body>
    </Card>
  );
}
