import { Stack, Table, Text } from '@mantine/core';
import { looseKey, sizesForCopy, type Datasheet, type ModelProfile } from '@warledger/rules';
import type { ReactNode } from 'react';
import type { Card } from '../forces/force';
import { Section } from '../ui/Page';
import { count } from '../ui/words';
import { useUnitListing } from './reads';

type Row = ModelProfile & { readonly abilities?: readonly string[] };

/** A unit's datasheet with the weapons that it carries, or with all of them if its card names none. */
export function UnitDatasheet({ card }: { card: Card }): ReactNode {
  const datasheet = useUnitListing(card.unitId)?.datasheet;
  if (!datasheet) return null;
  const carried = new Set([...card.weapons, ...card.wargear].map(looseKey));
  const weapons = datasheet.weapons.filter(({ name }) => carried.has(looseKey(name.split(' - ')[0] ?? name)));
  return (
    <Section title="Datasheet">
      <Profiles datasheet={weapons.length > 0 ? { ...datasheet, weapons } : datasheet} />
    </Section>
  );
}

export function Profiles({ datasheet }: { datasheet: Datasheet }): ReactNode {
  const { models, weapons, leads, keywords, rules = [] } = datasheet;
  const sizes = sizesForCopy(datasheet).map(({ minModels, maxModels, points, pointsPerExtraModel: each }) =>
    each
      ? `${count(minModels, 'model')} for ${points}, then ${each} each up to ${maxModels}`
      : `${minModels < maxModels ? `${minModels} to ` : ''}${count(maxModels, 'model')} for ${points}`,
  );
  const facts: [string, readonly string[]][] = [
    ['Can lead', leads],
    ['Rules', rules],
    ['Keywords', keywords],
    ['Points', sizes],
  ];
  return (
    <Stack gap="sm">
      <ProfileTable title="Model" rows={models} />
      <ProfileTable title="Ranged weapon" rows={weapons.filter(({ kind }) => kind === 'ranged')} />
      <ProfileTable title="Melee weapon" rows={weapons.filter(({ kind }) => kind === 'melee')} />
      {facts
        .filter(([, items]) => items.length > 0)
        .map(([title, items]) => (
          <Text key={title} size="sm">
            <b>{title}:</b> {items.join(', ')}
          </Text>
        ))}
    </Stack>
  );
}

function ProfileTable({ title, rows }: { title: string; rows: readonly Row[] }): ReactNode {
  if (rows.length === 0) return null;
  const columns = [...new Set(rows.flatMap(({ characteristics }) => characteristics.map(({ name }) => name)))];
  return (
    <div role="group" aria-label={`${title} profiles`} tabIndex={0} style={{ overflowX: 'auto' }}>
      <Table horizontalSpacing={6} fz="sm">
        <Table.Thead>
          <Table.Tr>
            <Table.Th miw="7rem" w="40%">
              {title}
            </Table.Th>
            {columns.map((column) => (
              <Table.Th key={column} style={{ whiteSpace: 'nowrap' }}>
                {column}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ name, characteristics, abilities, rules }, index) => (
            <Table.Tr key={index}>
              <Table.Th scope="row" fw={400}>
                {name}
                <Text size="xs" c="dimmed">
                  {(abilities ?? rules)?.join(', ')}
                </Text>
              </Table.Th>
              {columns.map((column) => (
                <Table.Td key={column} style={{ whiteSpace: 'nowrap' }}>
                  {characteristics.find((each) => each.name === column)?.value ?? '–'}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
