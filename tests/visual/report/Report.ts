import type { Region } from '../compare.ts';

/** What writeReport.ts hands to the page. */
export interface Report {
  /** Differs from run to run, so that one run's marks are not shown in the next. */
  id: string;
  title: string;
  notes: string[];
  items: Item[];
}

export type Side = keyof Region;
export type Kind = 'Changed' | 'New' | 'Removed' | 'Fault' | 'Not compared';

export interface Picture {
  src: string;
  width: number;
  height: number;
}

export interface Item {
  name: string;
  kinds: Kind[];
  summary: string;
  problems: string[];
  pictures: Partial<Record<Side, Picture>>;
  regions: Region[];
  canBeApproved: boolean;
}
