import { z } from 'zod';
import type { PayPalApi } from './PayPalApi.ts';
import { links } from './shapes.ts';

export const EVENTS_PATH = '/v1/notifications/webhooks-events';

const takeBackEvent = z.object({ resource: z.object({ id: z.string(), sale_id: z.string().optional() }) });

export async function listAll<Item>(
  api: PayPalApi,
  path: string,
  filter: Record<string, string>,
  [key, item]: [string, z.ZodType<Item>],
): Promise<Item[]> {
  const items: Item[] = [];
  let query: string | undefined = `?${new URLSearchParams(filter)}`;
  while (query) {
    const page: { links: z.output<typeof links> } & Record<string, unknown> = await api.get(
      path + query,
      z.looseObject({ links }),
    );
    items.push(...z.array(item).parse(page[key] ?? []));
    // Only the link's query is taken, so that our token goes to no host but the configured one.
    const next = page.links.find(({ rel }) => rel === 'next');
    query = next && new URL(next.href).search;
  }
  return items;
}

/** The refunds or reversals that PayPal's recent events of this type tell of. */
export async function takeBacksOf(
  api: PayPalApi,
  type: string,
): Promise<z.output<typeof takeBackEvent>['resource'][]> {
  const filter = { event_type: type, page_size: '20' };
  const events = await listAll(api, EVENTS_PATH, filter, ['events', takeBackEvent]);
  return events.map(({ resource }) => resource);
}
