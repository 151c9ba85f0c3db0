import { Alert, Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { LogLink } from '../battle-log/LogLink';
import { useBattle } from '../battles/reads';
import { ConfirmButton } from '../console/ConfirmButton';
import { useMoment, withMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { Page } from '../ui/Page';
import { Doubts, Entries, Rolls } from './Entries';
import { MissionMap } from './MissionMap';
import { isStruck, OnRecord } from './OnRecord';
import { Outcome } from './Outcome';
import { useMine, usePath, type Card } from './reads';
import { Breakdown, Totals } from './Scores';
import { Setup } from './setup/Setup';
import { Turn } from './Turn';
import { WithCard } from './WithCard';
import { termsOf, titleOf } from './words';

export function Component(): ReactNode {
  const [page, setPage] = useState<number>();
  return <WithCard page={page}>{(card) => <Scorecard card={card} onPage={setPage} />}</WithCard>;
}

function Scorecard({ card, onPage }: { card: Card; onPage: (page?: number) => void }): ReactNode {
  const { home, isOrganiser } = useLeague();
  const params = { path: usePath() };
  const at = useMoment();
  const mine = useMine(card);
  const { battleId, status, stage, turns } = card;
  const struck = isStruck(useBattle(battleId).data);
  const editable = mine.length > 0 && status !== 'closed' && !struck;
  const battle = `${home}/battles/${battleId}`;
  const links = {
    'The battle': battle,
    'Spectator view': `${battle}/scorecard/watch`,
    Print: `${battle}/scorecard/print`,
  };
  return (
    <Page title={titleOf(card)} lead={termsOf(card)} actions={<LogLink battleId={battleId} offered={false} />}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="md" style={{ alignItems: 'start' }}>
        <Stack miw={0}>
          <OnRecord card={card} />
          <Totals card={card} />
          {card.corrections.map((reason, index) => (
            <Alert key={index} color="brass" role="note" title="Reopened by an organiser">
              {reason}
            </Alert>
          ))}
          {status === 'closed' && at === undefined && <Outcome card={card} />}
          {editable && <Doubts card={card} />}
          {editable && ['first-turn', 'battle', 'ended'].includes(stage) && (
            <Turn card={card} mine={mine} onPage={onPage} />
          )}
          {editable && turns === 0 && <Setup card={card} mine={mine} />}
          <MissionMap card={card} />
        </Stack>
        <Stack miw={0}>
          {card.mission && <Breakdown card={card} />}
          <Entries card={card} editable={editable} />
          <Rolls card={card} />
        </Stack>
      </SimpleGrid>
      <Group gap="xs">
        {Object.entries(links).map(([label, to]) => (
          <Button key={label} component={Link} to={withMoment(to, at)} variant="default">
            {label}
          </Button>
        ))}
        {editable && !card.proposed && (isOrganiser || (turns === 0 && card.rolls.length === 0)) && (
          <ConfirmButton
            label="Discard"
            title="Discard this scorecard?"
            send={() => api.delete('/api/v1/leagues/{league}/scorecards/{battleId}', { params })}
          >
            The battle stays, and can get another scorecard or just its final scores.
          </ConfirmButton>
        )}
      </Group>
      <TimeSlider subject={{ battle: battleId }} />
    </Page>
  );
}
