import type { Desk } from '@arbolitos/desk/port/api.ts';
import { readWhole, type List } from '@arbolitos/desk/port/list.ts';
import { expect } from './support.ts';

/** Makes these areas of a desk strike each method off a list once it has answered. An empty list parses no item, so it does not count. */
export function watch(areas: Partial<Desk>): Set<string> {
  const untried = new Set<string>();
  for (const [area, methods] of Object.entries(areas)) {
    for (const [name, method] of Object.entries<(...args: unknown[]) => Promise<{ items?: [] }>>(methods)) {
      untried.add(`${area}.${name}`);
      methods[name] = async (...args: unknown[]) => {
        const answer = await method(...args);
        if (JSON.stringify(answer?.items ?? answer) !== '[]') untried.delete(`${area}.${name}`);
        return answer;
      };
    }
  }
  return untried;
}

/** SQL ignores a filter that it does not know, so each has a value that keeps the item and one that drops it. */
export async function expectFilters<Item, Filter>(
  list: List<Item, Filter>,
  item: NoInfer<Item>,
  filters: NoInfer<{ [Key in keyof Required<Filter>]: { keeps?: Filter[Key]; drops: Filter[Key] } }>,
): Promise<void> {
  for (const [key, { keeps, drops }] of Object.entries<{ keeps?: unknown; drops: unknown }>(filters)) {
    const found = (value: unknown) => readWhole(list, { filter: { [key]: value } as Filter });
    expect(await found(keeps), key).toContainEqual(item);
    expect(await found(drops), key).not.toContainEqual(item);
  }
  expect((await list({ search: 'nadie' })).items).toEqual([]);
}
