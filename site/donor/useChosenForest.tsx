import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useMemo, useState, type ReactElement } from 'react';
import type * as Note from './ForestNote.tsx';

export interface ChosenForestState {
  /** Null while its script is on the way, and undefined with no forest. */
  note?: ReactElement | null;
  forest?: ForestSummaryRow | null;
}

/** The forest that a link to the wizard names. Only those who follow such a link load its note. */
export function useChosenForest(slug: string | undefined): ChosenForestState {
  const [script, setScript] = useState<typeof Note>();
  const load = useMemo(() => {
    if (!slug) return undefined;
    return async () => {
      const loaded = await import('./ForestNote.tsx');
      setScript(loaded);
      return loaded.loadForestSummary(slug);
    };
  }, [slug]);
  const { state } = useAsync(load);
  if (!slug) return {};
  return {
    note: script ? <script.ForestNote row={state} /> : null,
    forest: state.status === 'ready' ? state.data : undefined,
  };
}
