import { Grid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

/** A main column with a narrower one beside it, or below it on a phone. */
export function Columns({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactNode {
  return (
    <Grid gutter="lg">
      <Grid.Col span={{ base: 12, md: 7 }} miw={0}>
        <Stack gap="lg">{children}</Stack>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 5 }} miw={0}>
        <Stack gap="lg">{aside}</Stack>
      </Grid.Col>
    </Grid>
  );
}
