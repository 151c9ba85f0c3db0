import { QueryClient, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { createClient } from '@warledger/client';
import createQueryHooks from 'openapi-react-query';

/** Each change waits for its consequences, so that the screen after it shows them all at once. */
export const api = createClient({ wait: 10, attempts: 4 });

// The client does the retrying. Offline, a request fails and says so, where the default would spin in silence.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, staleTime: 10_000, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

/** `reads.useQuery('get', path, { params })`, typed from OpenAPI. */
export const reads = createQueryHooks(api);

/** A change. It counts as done once all that is on screen has been read again. */
export function useChange<Result, Input = void>(
  send: (input: Input) => Promise<Result>,
  onDone?: (result: Result, input: Input) => unknown,
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: send,
    async onSuccess(result, input) {
      await queries.invalidateQueries();
      await onDone?.(result, input);
    },
  });
}
