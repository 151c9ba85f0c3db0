import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { MovingIn } from '../../records/console/MovingIn';
import { Page } from '../../ui/Page';
import { Applicants } from './Applicants';
import { ForceHandOver } from './ForceHandOver';
import { Invitations } from './Invitations';
import { Members } from './Members';

export function Component(): ReactNode {
  return (
    <Page title="Members">
      <Applicants />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Stack gap="lg" miw={0}>
          <Invitations />
          <MovingIn />
        </Stack>
        <Stack gap="lg" miw={0}>
          <Members />
          <ForceHandOver />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}
