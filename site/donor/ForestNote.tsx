import { forestTextOf } from '@arbolitos/domain/forests/records.ts';
import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { ChosenForest } from '@arbolitos/ui/sections/giving/ChosenForest/ChosenForest.tsx';
import type { ReactElement } from 'react';

export { loadForestSummary } from '../backend/forests.ts';

export function ForestNote({ row }: { row: LoadState<ForestSummaryRow | null> }): ReactElement {
  const language = useLanguage();
  if (row.status !== 'ready') return <ChosenForest forest={row} />;
  return (
    <ChosenForest
      forest={{ ...row, data: row.data && { ...row.data, ...forestTextOf(row.data, language) } }}
    />
  );
}
