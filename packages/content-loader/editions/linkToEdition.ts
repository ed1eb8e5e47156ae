import { lastEdition } from '@arbolitos/domain/editions.ts';
import type { RouteKey } from '@arbolitos/domain/routes.ts';
import type { LoadContext } from '../defineDocument.ts';
import { loadEditions } from './loadEditions.ts';

/** A link that names the standalone page leads to that of the newest edition. */
export function linkToEdition<Link extends { page: RouteKey }>(
  link: Link,
  context: LoadContext,
): Link & { slug?: string } {
  if (link.page !== 'challengeLanding') return link;
  return { ...link, slug: String(lastEdition(loadEditions(context)).edition.year) };
}
