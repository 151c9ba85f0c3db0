import { ActionIcon, Button, Group, NumberInput, Table, VisuallyHidden } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';

type Band = Schemas['TieBreaks']['leagueBands'][number];

const FIELDS = [
  ['minDifference', 'From a lead of'],
  ['higher', 'Higher scorer'],
  ['lower', 'Lower scorer'],
] as const;

export function Bands({ bands, onChange }: { bands: Band[]; onChange: (bands: Band[]) => void }): ReactNode {
  const last = bands.at(-1) ?? { minDifference: 0, higher: 10, lower: 10 };
  return (
    <>
      <Table aria-label="20-0 bands" horizontalSpacing={4} verticalSpacing={2} withRowBorders={false}>
        <Table.Thead>
          <Table.Tr>
            {FIELDS.map(([field, name]) => (
              <Table.Th key={field}>{name}</Table.Th>
            ))}
            <Table.Th>
              <VisuallyHidden>Remove</VisuallyHidden>
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {bands.map((band, index) => (
            <Table.Tr key={index}>
              {FIELDS.map(([field, name]) => (
                <Table.Td key={field}>
                  <NumberInput
                    aria-label={`Band ${index + 1}: ${name}`}
                    value={band[field]}
                    allowDecimal={false}
                    allowNegative={false}
                    hideControls
                    onChange={(value) =>
                      onChange(bands.map((each) => (each === band ? { ...band, [field]: Number(value) } : each)))
                    }
                  />
                </Table.Td>
              ))}
              <Table.Td>
                <ActionIcon
                  aria-label={`Remove band ${index + 1}`}
                  variant="default"
                  size="lg"
                  disabled={index === 0}
                  onClick={() => onChange(bands.filter((each) => each !== band))}
                >
                  <IconX size={16} aria-hidden />
                </ActionIcon>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Group>
        <Button
          variant="default"
          onClick={() => onChange([...bands, { ...last, minDifference: last.minDifference + 5 }])}
        >
          Add a band
        </Button>
      </Group>
    </>
  );
}
