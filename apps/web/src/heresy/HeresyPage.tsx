import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { OtherAids } from '../odds/OtherAids';
import { Page } from '../ui/Page';
import { AttackPanel, CheckPanel, CombatPanel, OrderPanel } from './panels';

const PANELS = Object.entries({ Attack: AttackPanel, Check: CheckPanel, Combat: CombatPanel, Orders: OrderPanel });

export function Component(): ReactNode {
  return (
    <Page title="Horus Heresy" lead="Type your dice or have them rolled. Nothing is recorded." actions={<OtherAids />}>
      <Tabs defaultValue="Attack">
        <Tabs.List mb="md">
          {PANELS.map(([name]) => (
            <Tabs.Tab key={name} value={name}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {PANELS.map(([name, Panel]) => (
          <Tabs.Panel key={name} value={name}>
            <Panel />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
