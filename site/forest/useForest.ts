import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { forestOf, type Forest } from '@arbolitos/domain/forests/records.ts';
import type { ForestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useEffect, useMemo, useState } from 'react';
import { SUPABASE_URL } from '../backend/connection.ts';
import { loadForestPage } from '../backend/forests.ts';

/**
 * Asks for a forest now, and again whenever its tab is shown. The last answer, or at first the build's, stays on
 * screen meanwhile and after a failure, so a form that is half filled in is never lost to a weak signal.
 */
export function useForest(
  slug: string | undefined,
  pictures: ForestPicture[],
  built?: ForestPageRow,
): { forest: LoadState<Forest | null>; retry: () => void } {
  const language = useLanguage();
  const { state, retry } = useAsync(useMemo(() => (slug ? () => loadForestPage(slug) : undefined), [slug]));
  const [row, setRow] = useState<ForestPageRow | null | undefined>(built);
  if (state.status === 'ready' && state.data !== row) setRow(state.data);

  useEffect(() => {
    const refresh = (): void => void (document.visibilityState === 'visible' && retry());
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  });

  const data = useMemo(
    () => row && forestOf(row, { language, pictures, supabaseUrl: SUPABASE_URL }),
    [row, language, pictures],
  );
  if (data !== undefined) return { forest: { status: 'ready', data }, retry };
  return { forest: { status: state.status === 'failed' ? 'failed' : 'loading' }, retry };
}
