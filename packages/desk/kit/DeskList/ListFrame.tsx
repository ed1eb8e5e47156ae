import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { List } from '../../port/list.ts';
import type { Facts } from '../DeskPage/facts.ts';
import { WhenLoaded } from '../DeskPage/WhenLoaded.tsx';
import type { OfferedFile } from './Downloads.tsx';
import { ExportAction } from './ExportAction.tsx';
import { EXPORT_PAGE_SIZE } from './exportFile.ts';
import { ListControls, type ListFilter } from './ListControls.tsx';
import { usePages } from './usePages.tsx';

export interface ListSetup<Item, Filter> {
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
  /** Offered before the CSV. */
  otherFiles?: OfferedFile[];
}

const Root = styled(Stack)`
  outline: none;
`;

/** All of a list but the look of its items: search, filters, pages and export. */
export function ListFrame<Item, Filter>({
  name,
  list,
  filter,
  searchLabel,
  filters = [],
  empty,
  facts,
  otherFiles,
  children,
}: ListSetup<Item, Filter> & { children: (items: Item[]) => ReactNode }): ReactElement {
  const { t } = useTranslation('desk');
  const { searches } = useDesk();
  const { place } = useRoute();
  const listKey = JSON.stringify([name, filter]);
  const [search, setSearch] = useState(searches.get(listKey) ?? '');
  useEffect(() => void searches.set(listKey, search), [searches, listKey, search]);
  const query = { search: search || undefined, filter };
  const { loaded, pager, top } = usePages((after) => list({ ...query, after }), listKey + search);
  const isNarrowed = search !== '' || filters.some((offered) => place.params[offered.name]);

  return (
    <Root ref={top} tabIndex={-1}>
      <ListControls {...{ searchLabel, search, filters }} onSearch={setSearch} />
      <WhenLoaded loaded={loaded}>
        {({ items }) =>
          items.length > 0 ? (
            children(items)
          ) : (
            <Notice>{isNarrowed ? t('list.noMatch') : (empty ?? t('list.empty'))}</Notice>
          )
        }
      </WhenLoaded>
      {pager}
      <ExportAction
        name={name}
        otherFiles={otherFiles}
        isOffered={!!loaded.data?.items.length}
        read={async (after) => {
          const page = await list({ ...query, after, size: EXPORT_PAGE_SIZE, withTotal: !after });
          return { ...page, items: page.items.map(facts) };
        }}
      />
    </Root>
  );
}
