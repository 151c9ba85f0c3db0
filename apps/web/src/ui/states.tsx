import { Alert, Button, Skeleton, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { sentenceOf } from '../api/problems';

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" gap="sm" py="xs">
      <Skeleton height={18} width="40%" />
      <Skeleton height={18} />
      <Skeleton height={18} width="75%" />
    </Stack>
  );
}

/** Says that there is nothing yet, and offers the first step. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <Stack align="center" py="lg" gap="sm">
      <Text c="dimmed" ta="center">
        {children}
      </Text>
      {action}
    </Stack>
  );
}

/** A refusal or failure in the server's own words. Put it beside what caused it. */
export function Refusal({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Alert color="red" role="alert">
      <Stack gap="xs" align="flex-start">
        {sentenceOf(error)}
        {retry && (
          <Button variant="default" size="xs" onClick={retry}>
            Try again
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

interface Loadable<Data> {
  readonly data: Data | undefined;
  readonly error: unknown;
  refetch(): unknown;
}

/** A query's loading and error states. What has loaded stays on screen if a later refresh fails. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Refusal error={query.error} retry={() => void query.refetch()} /> : <Loading />;
}
