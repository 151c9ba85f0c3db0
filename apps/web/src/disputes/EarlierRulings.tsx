import { Badge } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Line } from '../console/Line';
import { useMemberName } from '../league/league';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';

type Ruling = Schemas['Ruling'];

/** "Ruling 2: voided", "Ruling 3: reversed ruling 2". */
export function titleOf({ rulingId, verdict, reverses }: Ruling, all: readonly Ruling[]): string {
  const numberOf = (id: string): number => all.findIndex((each) => each.rulingId === id) + 1;
  return `Ruling ${numberOf(rulingId)}: ${verdict}${reverses ? ` ruling ${numberOf(reverses)}` : ''}`;
}

export function EarlierRulings({ rulings }: { rulings: readonly Ruling[] }): ReactNode {
  const nameOf = useMemberName();
  if (rulings.length === 0) return null;
  return (
    <Section title="Rulings so far">
      <Rows>
        {rulings.map((ruling) => (
          <Line
            key={ruling.rulingId}
            title={titleOf(ruling, rulings)}
            detail={
              <>
                <div style={{ whiteSpace: 'pre-wrap' }}>{ruling.reason}</div>
                {nameOf(ruling.memberId)} · <When at={ruling.at} />
              </>
            }
          >
            {ruling.ownGame && <Badge color="brass">Their own game</Badge>}
            <Badge color={ruling.inForce ? 'verdigris' : 'gray'}>{ruling.inForce ? 'In force' : 'Reversed'}</Badge>
          </Line>
        ))}
      </Rows>
    </Section>
  );
}
