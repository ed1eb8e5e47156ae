import type { TreeFigures } from '@arbolitos/domain/life/shapes.ts';

/** A species is not chosen by donors, so it has no trees given or waiting. */
export interface BreakdownRow
  extends Pick<TreeFigures, 'planted' | 'survival'>, Partial<Pick<TreeFigures, 'given' | 'waiting'>> {
  name: string;
  /** Of the name, when it may not be the page's. */
  lang?: string;
  href?: string;
}
