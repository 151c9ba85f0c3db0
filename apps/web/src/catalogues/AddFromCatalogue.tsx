import { Button, Checkbox, Group, List, SimpleGrid, Stack, Text, TextInput, Title } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import {
  buildUnit,
  catalogueKey,
  checkSupply,
  choicesOf,
  isRefused,
  priceLoadout,
  sizesForCopy,
  weaponNames,
  type Datasheet,
  type Loadout,
} from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useForce } from '../forces/force';
import { AddUnit } from '../forces/units/AddUnit';
import { Form } from '../ui/Form';
import { Loaded } from '../ui/states';
import { count } from '../ui/words';
import { DatasheetSearch, WithDatasheet, type Found } from './DatasheetSearch';
import { LoadoutFields } from './LoadoutFields';
import { useCatalogue } from './reads';

/** Builds a unit from the league's catalogue. Without one, or for a unit that it lacks, the player types it in. */
export function AddFromCatalogue({ onDone }: { onDone: () => void }): ReactNode {
  const { roster } = useForce();
  const [found, setFound] = useState<Found | 'by hand'>();
  const catalogue = useCatalogue();
  if (found === 'by hand') return <AddUnit onDone={onDone} />;
  if (found) {
    return (
      <Stack gap="sm">
        <Group justify="space-between">
          <Title order={3}>{found.name}</Title>
          <Button variant="default" onClick={() => setFound(undefined)}>
            Back
          </Button>
        </Group>
        <WithDatasheet found={found}>
          {(datasheet) =>
            datasheet.sizes.length > 0 ? (
              <Builder datasheet={datasheet} onDone={onDone} />
            ) : (
              <AddUnit start={{ datasheet: datasheet.name, keywords: datasheet.keywords.join(', ') }} onDone={onDone} />
            )
          }
        </WithDatasheet>
      </Stack>
    );
  }
  return (
    <Loaded query={catalogue}>
      {({ current }) =>
        current ? (
          <Stack gap="sm">
            <DatasheetSearch faction={roster.faction} onPick={setFound} />
            <Button variant="default" onClick={() => setFound('by hand')}>
              Type one in instead
            </Button>
          </Stack>
        ) : (
          <AddUnit onDone={onDone} />
        )
      }
    </Loaded>
  );
}

/** Where the datasheet does not say what a model starts with, the player ticks what it carries. */
function freeWeapons(datasheet: Datasheet): string[] {
  if (datasheet.wargear?.length) return [];
  const offered = datasheet.options.flatMap((option) => choicesOf(datasheet, option));
  const priced = new Set(offered.map(({ name }) => catalogueKey(name)));
  return weaponNames(datasheet).filter((name) => !priced.has(catalogueKey(name)));
}

function Builder({ datasheet, onDone }: { datasheet: Datasheet; onDone: () => void }): ReactNode {
  const { force, path } = useForce();
  const [loadout, setLoadout] = useState<Loadout>({ models: sizesForCopy(datasheet)[0]?.minModels ?? 1 });
  const [ticked, setTicked] = useState<string[]>([]);
  const add = useChange(
    (body: Schemas['NewUnit']) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/units', { params: { path }, body }),
    onDone,
  );
  const [price, unit] = [priceLoadout(datasheet, loadout), buildUnit(datasheet, loadout)];
  // The force takes the unit in before the dialog closes, and it must not count twice meanwhile.
  const [usedBefore] = useState(force.supplyUsed);
  const obstacle = isRefused(unit) ? unit : checkSupply(force, usedBefore, unit.points);
  const weapons = freeWeapons(datasheet);
  const submit = (name: string): void => {
    if (isRefused(unit)) return;
    const factionKeywords = unit.factionKeywords.length > 0 ? unit.factionKeywords : undefined;
    add.mutate({ ...unit, name: name || datasheet.name, factionKeywords, weapons: [...ticked, ...unit.weapons] });
  };
  return (
    <Form
      action={isRefused(unit) ? 'Add it' : `Add it for ${unit.points} points`}
      change={add}
      disabled={Boolean(obstacle)}
      onSubmit={(text) => submit(text('name').trim())}
    >
      <Text size="sm" c="dimmed">
        {datasheet.keywords.join(', ')}
      </Text>
      <TextInput name="name" label="Name" description="Without one, it goes by its datasheet." />
      <LoadoutFields datasheet={datasheet} loadout={loadout} onChange={setLoadout} />
      {weapons.length > 0 && (
        <Checkbox.Group label="Weapons that it carries" value={ticked} onChange={setTicked}>
          <SimpleGrid cols={2} spacing="sm" mt="xs">
            {weapons.map((weapon) => (
              <Checkbox key={weapon} value={weapon} label={weapon} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
      {!isRefused(price) && (
        <List size="sm" listStyleType="none" p={0}>
          {price.lines.map(({ label, points }, index) => (
            <List.Item key={index}>
              {label}: {points} points
            </List.Item>
          ))}
          {price.units.length > 1 && <List.Item>In battle it is {count(price.units.length, 'unit')}.</List.Item>}
        </List>
      )}
      <Text size="sm" role="status" c={obstacle ? 'red' : 'dimmed'}>
        {obstacle?.refused.detail ?? `${force.supplyLimit - usedBefore} points of supply are free.`}
      </Text>
    </Form>
  );
}
