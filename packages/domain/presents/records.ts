import type * as z from 'zod/mini';
import type { presentShape } from './shapes.ts';

/** A gift code that was bought online for someone. */
export type Present = z.infer<typeof presentShape>;

/** Where and when a present is mailed. */
export interface PresentDelivery {
  recipientEmail: string;
  /** A bare day in Mexico City, at most a year ahead. Left out, it goes as soon as it is paid. */
  sendOn?: string;
}

/** What a buyer adds to a gift of trees to make it a present. */
export interface PresentOrder extends PresentDelivery {
  recipientName: string;
  /** Plain text. */
  message?: string;
}
