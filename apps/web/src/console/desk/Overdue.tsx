import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { usePages } from '../../api/pages';
import { useLeague, useMemberName } from '../../league/league';
import { Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { When } from '../../ui/When';
import { Line } from '../Line';
import { titleOf } from '../../battles/teams';

const TASKS: Readonly<Record<Schemas['BattleSide']['waitingTo'][number], string>> = {
  confirm: 'confirm the result',
  file: 'file their side',
  witness: 'witness the dice',
  answer: 'answer the dispute',
};

export function Overdue(): ReactNode {
  const { id: league, home } = useLeague();
  const nameOf = useMemberName();
  const pages = usePages(['waiting-battles', league], async (before: string | undefined) => {
    const params = { path: { league }, query: { waiting: true, before, limit: 10 } };
    const { battles, next } = await api.get('/api/v1/leagues/{league}/battles', { params });
    return [battles, next];
  });
  return (
    <Section title="Waiting for players">
      <Paged pages={pages} empty="Nobody owes a confirmation or a report.">
        {(battles) => (
          <Rows>
            {battles.flatMap(({ battleId, forces, guests, playedAt, openedAt, confirmsAt }) =>
              forces
                .filter(({ waitingTo }) => waitingTo.length > 0)
                .map(({ forceId, memberId, waitingTo }) => (
                  <Line
                    key={battleId + forceId}
                    title={
                      <QuietLink to={`${home}/battles/${battleId}`}>
                        {nameOf(memberId)} has yet to {waitingTo.map((task) => TASKS[task]).join(' and ')}
                      </QuietLink>
                    }
                    detail={
                      <>
                        {titleOf({ forces, guests })} · <When at={playedAt ?? openedAt} dayOnly />
                        {confirmsAt && waitingTo.includes('confirm') && (
                          <div>
                            Confirms itself on <When at={confirmsAt} />
                          </div>
                        )}
                      </>
                    }
                  />
                )),
            )}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
