import { Button, Text, Title } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { Line } from '../../console/Line';
import { Rows } from '../../ui/Rows';

type Remark = Schemas['RowRemark'];

const AT_FIRST = 5;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });

export const dayInWords = (day: string): string => DAY.format(new Date(day));
const placeOf = ({ sheet, row }: Omit<Remark, 'detail'>): string => (sheet ? `${sheet}, row ${row}` : `Row ${row}`);

export function SheetPreview({ plan }: { plan: Schemas['SheetPreview'] }): ReactNode {
  const results = plan.results.map(({ sides, day, size, ...place }): [string, string] => [
    sides.map(({ name, vp }) => `${name} ${vp}`).join(', '),
    `${placeOf(place)} · ${day ? dayInWords(day) : 'Today'} · ${size}`,
  ]);
  return (
    <>
      <Remarks title="Errors" remarks={plan.errors} />
      <Remarks title="Worth a look" remarks={plan.notes} />
      {plan.members.length > 0 && (
        <div>
          <Title order={3}>New members</Title>
          <Text>{plan.members.join(', ')}</Text>
          <Text size="sm" c="dimmed">
            A misspelt name makes a second member, so check these.
          </Text>
        </div>
      )}
      <Part
        title="New forces"
        lines={plan.forces.map(({ name, player, faction }) => [name, `${player} · ${faction}`])}
      />
      <Part title="New results" lines={results} />
    </>
  );
}

export function Remarks({ title, remarks }: { title: string; remarks: readonly Remark[] }): ReactNode {
  return <Part title={title} lines={remarks.map((remark) => [remark.detail, placeOf(remark)])} />;
}

function Part({ title, lines }: { title: string; lines: readonly (readonly [string, string])[] }): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  if (lines.length === 0) return null;
  return (
    <div>
      <Title order={3}>{title}</Title>
      <Rows>
        {lines.slice(0, shown).map(([what, detail], index) => (
          <Line key={index} title={what} detail={detail} />
        ))}
      </Rows>
      {lines.length > shown && (
        <Button variant="subtle" size="xs" onClick={() => setShown(shown + 100)}>
          Show more ({lines.length - shown} left)
        </Button>
      )}
    </div>
  );
}
