import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type * as ForestScript from './ForestNote.tsx';

export interface ChosenForestState {
  /** Nothing while its script is on the way. */
  note?: ReactElement;
  forest?: ForestSummaryRow | null;
  /** Only of a forest that takes gifts. */
  title?: string;
}

/** The forest that a link to the wizard names. Only those who follow such a link load its note. */
export function useChosenForest(slug: string | undefined): ChosenForestState {
  const { t } = useTranslation('giving');
  const language = useLanguage();
  const [script, setScript] = useState<typeof ForestScript>();
  const load = useMemo(() => {
    if (!slug) return undefined;
    return async () => {
      const loaded = await import('./ForestNote.tsx');
      setScript(loaded);
      return loaded.loadForestSummary(slug);
    };
  }, [slug]);
  const { state } = useAsync(load);
  if (slug && script) {
    const forest = state.status === 'ready' ? state.data : null;
    const title = forest?.isOpen ? script.forestTextOf(forest, language).title : undefined;
    return { note: <script.ForestNote row={state} />, forest, title };
  }
  return state.status === 'failed' ? { note: <Notice>{t('chosenForest.failed')}</Notice> } : {};
}
