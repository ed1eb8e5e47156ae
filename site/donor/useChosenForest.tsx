import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ForestNote } from './ForestNote.tsx';

export interface ChosenForestState {
  /** Nothing while its script is on the way. */
  note?: ReactElement;
  forest?: ForestSummaryRow | null;
}

/** The forest that a link to the wizard names. Only those who follow such a link load its note. */
export function useChosenForest(slug: string | undefined): ChosenForestState {
  const { t } = useTranslation('giving');
  const [Note, setNote] = useState<typeof ForestNote>();
  const load = useMemo(() => {
    if (!slug) return undefined;
    return async () => {
      const { ForestNote, loadForestSummary } = await import('./ForestNote.tsx');
      setNote(() => ForestNote);
      return loadForestSummary(slug);
    };
  }, [slug]);
  const { state } = useAsync(load);
  if (slug && Note)
    return { note: <Note row={state} />, forest: state.status === 'ready' ? state.data : null };
  return state.status === 'failed' ? { note: <Notice>{t('chosenForest.failed')}</Notice> } : {};
}
