import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { bareList, column, stretchedLink } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, shadow, space } from '@arbolitos/ui/tokens/tokens.ts';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { FactList } from '../DeskPage/FactList.tsx';
import type { FieldName } from '../DeskPage/facts.ts';
import { TitleRow } from '../DeskPage/parts.ts';
import { StatusBadge, type Status } from '../DeskPage/StatusBadge.tsx';
import { ListFrame, type ListSetup } from './ListFrame.tsx';

export interface ListCard {
  id: string;
  title: string;
  /** Makes the whole card a link. Such a card has no controls in its `body`. */
  href?: string;
  status?: Status;
  body?: ReactNode;
}

export interface DeskListProps<Item, Filter> extends ListSetup<Item, Filter> {
  /** The facts that its card shows. */
  shown: FieldName[];
  /** The rest of its card. */
  card: (item: Item) => ListCard;
}

/** What a view decides of a list that several views show. */
export type Narrowing<Filter> = Pick<
  DeskListProps<unknown, Filter>,
  'filter' | 'filters' | 'searchLabel' | 'empty'
>;

const Cards = styled.ul`
  ${bareList}
  ${column(space[3])}
`;

const Card = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  position: relative;

  ${TitleRow} > strong {
    color: ${tone.heading};
    font: 600 ${fontSize.lg} / 1.25 ${font.display};
  }
  strong a {
    ${stretchedLink}
    color: inherit;
    text-decoration: none;
  }
  &:has(strong a):hover {
    box-shadow: ${shadow.raised};
  }
  ${TitleRow} {
    padding-right: ${space[5]};

    > svg {
      position: absolute;
      right: ${space[4]};
      color: ${tone.accent};
      pointer-events: none;
    }
  }
`;

/**
 * A list of the desk, as cards: searched, filtered, turned by pages, and exported whole as CSV.
 *
 * **Use something else** for the few rows that one record holds: a plain list.
 *
 * **Keyboard and screen readers:** a search form, then a named list. Turning the page moves focus to its top; an empty result is announced.
 */
export function DeskList<Item, Filter>({ shown, card, ...setup }: DeskListProps<Item, Filter>): ReactElement {
  const cardOf = (item: Item): ReactElement => {
    const { id, title, href, status, body } = card(item);
    return (
      <Card as="li" key={id}>
        <TitleRow>
          <strong>{href ? <Link href={href}>{title}</Link> : title}</strong>
          {status && <StatusBadge {...status} />}
          {href && <ChevronRight />}
        </TitleRow>
        <FactList facts={setup.facts(item)} only={shown} />
        {body}
      </Card>
    );
  };

  return (
    <ListFrame {...setup}>{(items) => <Cards aria-label={setup.name}>{items.map(cardOf)}</Cards>}</ListFrame>
  );
}
