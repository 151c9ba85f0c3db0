import { NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { When } from '../../ui/When';
import { Line } from '../Line';
import { useMembers } from '../lists';
import { Searched } from '../Searched';

const DAY_MS = 86_400_000;

async function whoFoughtWithin(league: string, days: number): Promise<Set<string>> {
  const since = new Date(Date.now() - days * DAY_MS).toISOString();
  const fought = new Set<string>();
  let before: string | undefined;
  do {
    const params = { path: { league }, query: { before, limit: 200 } };
    const { battles, next } = await api.get('/api/v1/leagues/{league}/battles', { params });
    for (const { playedAt, openedAt, status, forces } of battles) {
      if ((playedAt ?? openedAt) < since) return fought;
      if (status !== 'planned' && status !== 'called-off') for (const { memberId } of forces) fought.add(memberId);
    }
    before = next;
  } while (before !== undefined);
  return fought;
}

export function Idle(): ReactNode {
  const league = useLeague().id;
  const [days, setDays] = useState(14);
  const members = useMembers();
  const active = useQuery({ queryKey: ['who-fought', league, days], queryFn: () => whoFoughtWithin(league, days) });
  const period = (
    <NativeSelect aria-label="Idle for" value={days} onChange={(event) => setDays(Number(event.currentTarget.value))}>
      {[7, 14, 30, 60].map((each) => (
        <option key={each} value={each}>
          No battle in {each} days
        </option>
      ))}
    </NativeSelect>
  );
  return (
    <Section title="Idle" actions={period}>
      <Loaded query={members.data ? active : { ...members, data: undefined }}>
        {(fought) => {
          const idle = members.data?.filter(({ memberId }) => !fought.has(memberId)) ?? [];
          if (idle.length === 0) return <Empty>Everybody has fought lately.</Empty>;
          return (
            <Searched items={idle} label="Find an idle member">
              {({ memberId, name, joinedAt }) => (
                <Line
                  key={memberId}
                  title={name}
                  detail={
                    <>
                      Joined <When at={joinedAt} dayOnly />
                    </>
                  }
                />
              )}
            </Searched>
          );
        }}
      </Loaded>
    </Section>
  );
}
