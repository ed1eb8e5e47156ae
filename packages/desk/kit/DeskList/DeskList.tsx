import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { bareList, stretchedLink } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, shadow, space } from '@arbolitos/ui/tokens/tokens.ts';
import { ChevronRight } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { List } from '../../port/list.ts';
import { FactList } from '../DeskPage/FactList.tsx';
import type { Facts, FieldName } from '../DeskPage/facts.ts';
import { TitleRow } from '../DeskPage/parts.ts';
import { StatusBadge, type Status } from '../DeskPage/StatusBadge.tsx';
import { WhenLoaded } from '../DeskPage/WhenLoaded.tsx';
import { ExportAction } from './ExportAction.tsx';
import { ListControls, type ListFilter } from './ListControls.tsx';
import { usePages } from './usePages.tsx';

export interface ListCard {
  id: string;
  title: string;
  /** Makes the whole card a link. Such a card has no controls in its `body`. */
  href?: string;
  status?: Status;
  body?: ReactNode;
}

export interface DeskListProps<Item, Filter> {
  /** What it lists, in the plural: its name for screen readers and for the exported file. */
  name: string;
  /** Reads a page. */
  list: List<Item, Filter>;
  /** What the list is narrowed to now. */
  filter?: Filter;
  /** Shows a search box that says what it searches. */
  searchLabel?: string;
  /** The filters on offer. Beside a search box, they are behind a button. */
  filters?: ListFilter[];
  /** What it means that the list is empty. */
  empty?: string;
  /** All that an export says of an item. */
  facts: (item: Item) => Facts;
  /** The facts that its card shows. */
  shown: FieldName[];
  /** The rest of its card. */
  card: (item: Item) => ListCard;
}

/** Each page is parsed and written in one go, during which the tab does not answer. */
const EXPORT_PAGE_SIZE = 500;

const Root = styled(Stack)`
  outline: none;

  > ul {
    ${bareList}
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: ${space[3]};
  }
`;

const Card = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  position: relative;

  strong {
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
export function DeskList<Item, Filter>({
  name,
  list,
  filter,
  searchLabel,
  filters = [],
  empty,
  facts,
  shown,
  card,
}: DeskListProps<Item, Filter>): ReactElement {
  const { t } = useTranslation('desk');
  const { searches } = useDesk();
  const { place } = useRoute();
  const listKey = JSON.stringify([name, filter]);
  const [search, setSearch] = useState(searches.get(listKey) ?? '');
  useEffect(() => void searches.set(listKey, search), [searches, listKey, search]);
  const query = { search: search || undefined, filter };
  const { loaded, pager, top } = usePages((after) => list({ ...query, after }), listKey + search);
  const isNarrowed = search !== '' || filters.some((offered) => place.params[offered.name]);

  const cardOf = (item: Item): ReactElement => {
    const { id, title, href, status, body } = card(item);
    return (
      <Card as="li" key={id}>
        <TitleRow>
          <strong>{href ? <Link href={href}>{title}</Link> : title}</strong>
          {status && <StatusBadge {...status} />}
          {href && <ChevronRight />}
        </TitleRow>
        <FactList facts={facts(item)} only={shown} />
        {body}
      </Card>
    );
  };

  return (
    <Root ref={top} tabIndex={-1}>
      <ListControls {...{ searchLabel, search, filters }} onSearch={setSearch} />
      <WhenLoaded loaded={loaded}>
        {({ items }) =>
          items.length > 0 ? (
            <ul aria-label={name}>{items.map(cardOf)}</ul>
          ) : (
            <Notice>{isNarrowed ? t('list.noMatch') : (empty ?? t('list.empty'))}</Notice>
          )
        }
      </WhenLoaded>
      {pager}
      <ExportAction
        name={name}
        isOffered={!!loaded.data?.items.length}
        read={async (after) => {
          const page = await list({ ...query, after, size: EXPORT_PAGE_SIZE, withTotal: !after });
          return { ...page, items: page.items.map(facts) };
        }}
      />
    </Root>
  );
}
