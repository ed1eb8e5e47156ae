export type DeviceStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** localStorage, or memory where the browser blocks it: the login then lasts until the page is left. */
export function deviceStorage(): DeviceStorage {
  try {
    localStorage.setItem('arbolitos-probe', '');
    localStorage.removeItem('arbolitos-probe');
    return localStorage;
  } catch {
    const items = new Map<string, string>();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    };
  }
}
