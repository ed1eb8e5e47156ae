import { FIRST_PRICES } from '@arbolitos/domain/prices.ts';
import type { DeskDonation } from '../../port/donations.ts';

export const priceOf = ({ treePrice }: DeskDonation): number => treePrice ?? FIRST_PRICES.tree;

/** Staff recorded it, and it has been neither voided nor erased. */
export const isCorrectable = ({ method, isImported, isCancelled, firstName }: DeskDonation): boolean =>
  method === 'offline' && !isImported && !isCancelled && !!firstName;
