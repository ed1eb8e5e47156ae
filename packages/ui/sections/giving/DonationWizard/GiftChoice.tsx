import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import type { DonationCardId } from '@arbolitos/domain/donations/draft.ts';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { coverParent, equalColumns, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, duration, font, fontSize, radius, shadow, size, space } from '../../../tokens/tokens.ts';
import { PriceTag } from './PriceTag.tsx';
import { SIDE_BY_SIDE } from './stepStyles.ts';
import type { Wizard } from './useWizard.ts';

const Group = styled.div`
  display: grid;
  ${equalColumns}
  gap: ${space[2]};

  /* A card chosen before scripts arrive is not yet the one whose form is shown. */
  &:has(:checked:not([data-shown])) + * {
    opacity: 0.4;
  }
  ${SIDE_BY_SIDE} {
    position: sticky;
    top: calc(${size.header} + ${space[5]});
    grid-auto-flow: row;
    gap: ${space[4]};
  }
`;

const Option = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  border-radius: ${radius.md};

  /* The input covers the card and draws nothing but its focus ring. */
  input {
    ${coverParent}
    z-index: 1;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  ${SIDE_BY_SIDE} {
    border-radius: ${radius.lg};
  }
`;

const Face = styled.div`
  ${surface('white')}
  display: flex;
  overflow: clip;
  border-radius: inherit;
  box-shadow: 0 0 0 1px ${color.line};
  transition: box-shadow ${duration.fast};

  :hover + & {
    box-shadow: 0 0 0 1px ${color.leaf};
  }
  input:checked + & {
    ${surface('sage')}
    box-shadow:
      ${shadow.card},
      0 0 0 2px ${color.leaf};

    @media (forced-colors: active) {
      outline: 3px solid;
    }
  }
`;

const Picture = styled(Image)`
  --focus: 60% 60%;
  display: none;
  flex: 0 0 36%;

  ${SIDE_BY_SIDE} {
    display: block;
  }
`;

const Words = styled.div`
  flex: 1;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  gap: ${space[1]};
  padding-block: ${space[3]};
  line-height: 1.2;
  text-align: center;

  strong {
    padding-inline: ${space[1]};
    color: ${tone.heading};
    font-size: ${fontSize.xs};
    text-wrap: balance;
  }
  b {
    color: ${tone.accent};
    font: 600 ${fontSize.md} / 1.2 ${font.display};
  }
  span,
  ul {
    display: none;
    ${smallPrint}
  }
  ${SIDE_BY_SIDE} {
    align-content: center;
    padding: ${space[4]} ${space[5]};
    line-height: 1.4;
    text-align: left;

    strong {
      padding: 0;
      font: 600 ${fontSize.lg} / 1.2 ${font.display};
    }
    b {
      font-size: ${fontSize.xl};
    }
    span {
      display: inline;
    }
    ul {
      display: block;
    }
    svg {
      margin-top: 0.15em;
    }
  }
`;

/** The cards as radio buttons: a row of titles and prices or, given the room, a column of whole cards. */
export function GiftChoice({
  wizard,
  cards,
}: {
  wizard: Wizard;
  cards: DonationCardContent[];
}): ReactElement {
  const { t } = useTranslation('donate');
  const name = useId();
  const { draft, dispatch, pricesOf, flow } = wizard;
  const choose = (card: DonationCardId): void => dispatch({ type: 'open', card, step: 1 });

  return (
    <Group role="radiogroup" aria-label={t('ways')} onFocus={flow.onTouch}>
      {cards.map(({ id, title, lines, picture }) => (
        <Option key={id}>
          <input
            type="radio"
            name={name}
            value={id}
            checked={id === draft.card}
            data-shown={id === draft.card || undefined}
            aria-labelledby={name + id}
            aria-describedby={`${name + id}-price`}
            onChange={() => choose(id)}
          />
          <Face>
            {picture && <Picture picture={picture} ratio="3 / 2" sizes="240px" />}
            <Words>
              <strong id={name + id}>{title}</strong>
              <PriceTag id={`${name + id}-price`} card={id} prices={pricesOf({ ...draft, card: id })} />
              <CheckList lines={lines} tickSize={16} />
            </Words>
          </Face>
        </Option>
      ))}
    </Group>
  );
}
