// Each rejects when the backend does not answer. A forest that is unknown, unconfirmed or hidden is null.
import type { ForestPageRow, ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { askSql } from './askSql.ts';

export async function loadForestSummary(slug: string): Promise<ForestSummaryRow | null> {
  return (await askSql('forest_summary', { slug })) as ForestSummaryRow | null;
}

export async function loadForestPage(slug: string): Promise<ForestPageRow | null> {
  return (await askSql('forest_page', { slug })) as ForestPageRow | null;
}

/** Those that take gifts come first. */
export async function loadPublicForests(skip: number, size: number): Promise<ForestSummaryRow[]> {
  return (await askSql('public_forests', { skip, size })) as ForestSummaryRow[];
}

export async function loadFeaturedForest(): Promise<ForestSummaryRow | null> {
  return (await askSql('featured_forest')) as ForestSummaryRow | null;
}
