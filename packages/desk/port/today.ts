import type { List } from './list.ts';

export interface Waiting {
  count: number;
  /** When the oldest began to wait. Null when there is none. */
  since: string | null;
}

export interface MonthFigures {
  /** `2026-08`, in Mexico City. */
  month: string;
  /** Net of refunds. Gift codes count when bought, and not again when used. */
  income: number;
  treesDonated: number;
  treesPlanted: number;
}

export interface Today {
  newMessages: Waiting;
  /** Reserved ones included. */
  treesToPlant: Waiting;
  photosOwed: Waiting;
  plantingsToNotify: Waiting;
  taxReceipts: Waiting;
  failedMail: Waiting;
  paymentsNeedingAttention: Waiting;
  /** The last twelve, oldest first, empty ones included. */
  months: MonthFigures[];
}

export interface FailedMail {
  id: string;
  kind: string;
  /** Null is the organisation. */
  recipient: string | null;
  /** `retrying`: unsent after several attempts, and still tried every hour. */
  status: 'failed' | 'retrying';
  attempts: number;
  /** In the mail service's own words. */
  lastError: string | null;
  createdAt: string;
}

export interface TodayDesk {
  load(): Promise<Today>;
  /** Searches the recipient. */
  failedMail: List<FailedMail>;
  retryMail(id: string): Promise<void>;
  /** Gives up on it. */
  discardMail(id: string): Promise<void>;
}
