import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { forestSummaryOf } from '@arbolitos/domain/forests/records.ts';
import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ForestListProps } from '@arbolitos/ui/sections/forests/ForestList/ForestList.tsx';
import { useCallback, useRef } from 'react';
import { LENGTH_PARAM, lengthOf } from '../app/listLength.ts';
import { useQueryParam } from '../app/useQueryParam.ts';
import { SUPABASE_URL } from '../backend/connection.ts';
import { loadPublicForests } from '../backend/forests.ts';

const PAGE_SIZE = 12;

/** The public forests, a page at a time. The address keeps how many are shown. */
export function useForestList(pictures: ForestPicture[]): ForestListProps {
  const language = useLanguage();
  const [length, setLength] = useQueryParam(LENGTH_PARAM);
  const wanted = lengthOf(length, PAGE_SIZE);
  const loaded = useRef({ rows: [] as ForestSummaryRow[], isComplete: false, shown: 0 });

  const load = useCallback(async () => {
    let { rows, isComplete } = loaded.current;
    // One more than will be shown tells whether there is a next page.
    while (!isComplete && rows.length <= wanted) {
      const page = await loadPublicForests(rows.length, PAGE_SIZE + 1);
      rows = [...rows, ...page];
      isComplete = page.length <= PAGE_SIZE;
    }
    loaded.current = { rows, isComplete, shown: wanted };
  }, [wanted]);
  // The address is unknown until then.
  const { state, retry } = useAsync(useHydrated() ? load : undefined);

  const { rows, shown } = loaded.current;
  // A forest that is listed between two pages pushes another into both.
  const distinct = new Map(rows.slice(0, shown).map((row) => [row.slug, row]));
  return {
    forests: Array.from(distinct.values(), (row) =>
      forestSummaryOf(row, { language, pictures, supabaseUrl: SUPABASE_URL }),
    ),
    status: state.status,
    hasMore: rows.length > shown,
    onMore: () => (state.status === 'failed' ? retry() : setLength(String(wanted + PAGE_SIZE))),
  };
}
