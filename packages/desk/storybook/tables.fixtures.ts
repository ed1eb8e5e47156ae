import { translated } from '@arbolitos/ui/storybook/translated.ts';
import { DeskError } from '../port/errors.ts';
import { PAGE_SIZE, type List } from '../port/list.ts';

export const refuse = (code: DeskError['code']) => (): Promise<never> => Promise.reject(new DeskError(code));

/** Searches every field, and filters by those that the items have. */
export function listOf<Item extends object, Filter>(items: Item[]): List<Item, Filter> {
  return async ({ search = '', filter, after = '0', size = PAGE_SIZE, withTotal } = {}) => {
    const wanted = Object.entries(filter ?? {}).filter(([, value]) => value !== undefined);
    const found = translated(items)
      .filter((item) => JSON.stringify(item).toLowerCase().includes(search.toLowerCase()))
      .filter((item) =>
        wanted.every(([name, value]) => !(name in item) || item[name as keyof Item] === value),
      );
    const end = Number(after) + size;
    return {
      items: found.slice(Number(after), end).map((item) => ({ ...item })),
      next: end < found.length ? String(end) : null,
      total: withTotal ? found.length : undefined,
    };
  };
}

export function tableOf<Item extends { id: string }>(initial: Item[]) {
  const items = initial.map((item) => ({ ...item }));
  const change = async (id: string, changes: Partial<Item> = {}): Promise<Item> => {
    const item = items.find((other) => other.id === id);
    if (!item) throw new DeskError('not_found');
    return { ...Object.assign(item, changes) };
  };
  const add = async (item: Item): Promise<Item> => (items.unshift(item), { ...item });
  const remove = async (id: string): Promise<void> =>
    void items.splice(
      items.findIndex((item) => item.id === id),
      1,
    );
  return { list: listOf<Item, object>(items), get: (id: string) => change(id), change, add, remove };
}
