import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';

/** `always`: with no signal, staff are told so at once, and no change waits unseen to be sent later. */
const POLICY = { networkMode: 'always', retry: false } as const;

/** It is handed to each hook and never put in a `QueryClientProvider`, which would hide the host app's own. */
export function createQueries(onError: (error: unknown) => void): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // Nothing is kept for a second visit, since a colleague may have changed it and a form may start from it.
      queries: { ...POLICY, gcTime: 0, refetchOnWindowFocus: false },
      // Not 0: a change that outlasts its view is looked at this often until it ends.
      mutations: { ...POLICY, gcTime: 1000 },
    },
  });
}

/** Reads again all that is on show. */
export function refresh(queries: QueryClient): void {
  // Invalidating alone would let a first reading that is under way bring what was true before.
  void queries.cancelQueries();
  void queries.invalidateQueries();
}
