import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import { deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';

/** With neither, it is loading. With both, the data could not be read again and may be old. */
export interface Loaded<Data> {
  data?: Data;
  failure?: DeskErrorCode;
  retry(): void;
}

/** Reads when `key` changes, and after every change at the desk. Data stays meanwhile, and so do the forms on it. */
export function useDeskQuery<Data>(
  read: (signal: AbortSignal) => Promise<Data>,
  key?: unknown,
): Loaded<Data> {
  const { data, isError, error, isFetching, refetch } = useQuery(
    // With its own ID, no view gets what was read for another view or member.
    // Taking the signal makes TanStack Query drop a reading that nobody waits for.
    { queryKey: [useId(), key], queryFn: ({ signal }) => read(signal) },
    useDesk().queries,
  );
  const failure = isError && !isFetching ? deskErrorCodeOf(error) : undefined;
  return { data, failure, retry: () => void refetch() };
}
