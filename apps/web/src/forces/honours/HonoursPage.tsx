import { Alert, Button, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Page, Section } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { ForceLink, InForce, useForce } from '../force';
import { HonourPicker } from './HonourPicker';
import { RollRecord, WitnessRolls } from './RollRecord';
import { useRolls } from './rolls';
import { SettleSetback } from './SettleSetback';

export function Component(): ReactNode {
  return (
    <InForce>
      <Honours />
    </InForce>
  );
}

function Honours(): ReactNode {
  const { force, address, mayChange } = useForce();
  const [taken, setTaken] = useState<string>();
  const due = force.cards.filter((card) => card.honoursToChoose > 0);
  const setbacks = force.cards.filter((card) => card.setbacksDue);
  const back = (
    <Button component={Link} to={address}>
      Back to the force
    </Button>
  );
  return (
    <Page title="Battle Honours" lead={<ForceLink />}>
      <Loaded query={useRolls()}>
        {({ rolls }) => (
          <Stack gap="lg" maw={720}>
            {taken && <Alert role="status">{taken}</Alert>}
            <WitnessRolls rolls={rolls} />
            {due.length + setbacks.length === 0 && <Empty action={back}>No honour is due.</Empty>}
            {due.length > 0 && !mayChange && (
              <Empty action={back}>Its player has honours to choose for {count(due.length, 'unit')}.</Empty>
            )}
            {mayChange &&
              due.map((card) => (
                <Section key={card.unitId} title={card.name}>
                  <HonourPicker
                    key={card.honoursToChoose}
                    card={card}
                    roll={rolls.find(({ unitId, open }) => open && unitId === card.unitId)}
                    onTaken={(honour) => setTaken(`${card.name} has gained ${honour}.`)}
                  />
                </Section>
              ))}
            {mayChange &&
              setbacks.map((card) => (
                <Section key={card.unitId} title={`${card.name}: a failed test`}>
                  <SettleSetback key={card.setbacksDue} card={card} />
                </Section>
              ))}
            <RollRecord rolls={rolls} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
