type Load = (address: string, options?: object) => unknown;

/**
 * Gatsby fetches a page's data again for each new query, though a built page has the same data for all.
 * A tab of the desk or a filter would then need a signal, and reload the page when there is none.
 */
export function loadByPath(): void {
  const loader = (window as unknown as { ___loader: Record<string, Load> }).___loader;
  for (const [name, load] of Object.entries(loader)) {
    if (['loadPage', 'loadPageSync', 'hovering'].includes(name))
      loader[name] = (address, options) => load(address.replace(/\?.*/, ''), options);
  }
}
