/** False after a reload, Back or Forward, when the visitor expects to be where they were. */
export function isFreshVisit(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'navigate';
}
