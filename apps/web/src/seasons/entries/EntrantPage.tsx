import { Alert, Button, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { reads } from '../../api/api';
import { BattleList } from '../../battles/BattleList';
import { Columns } from '../../forces/Columns';
import { RenameAndHandOver } from '../../forces/order-of-battle/ForceActions';
import { useMoment } from '../../history/moment';
import { Timeline } from '../../history/Timeline';
import { TimeSlider } from '../../history/TimeSlider';
import { useLeague, useMemberName } from '../../league/league';
import { Page, Section } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { useTerms, type Entry } from '../reads';
import { SeasonNotice } from '../SeasonNotice';
import { ArmyList, ListStatus, TermsInWords, Warnings } from './parts';
import { Presence } from './Presence';
import { SubmitList } from './SubmitList';
import { Verdict } from './Verdict';

export function Component(): ReactNode {
  const { forceId = '' } = useParams();
  const params = { path: { league: useLeague().id, forceId }, query: { at: useMoment() } };
  const steady = { placeholderData: keepPreviousData };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/entries/{forceId}', { params }, steady);
  return <Loaded query={query}>{(entry) => <Entrant key={entry.forceId} entry={entry} />}</Loaded>;
}

function Entrant({ entry }: { entry: Entry }): ReactNode {
  const { seasons, actsFor, isOrganiser } = useLeague();
  const { forceId, seasonId, memberId, list, status } = entry;
  const nameOf = useMemberName();
  const terms = useTerms(seasonId);
  const [replacing, setReplacing] = useState(false);
  const season = seasons.find((each) => each.seasonId === seasonId);
  const present = useMoment() === undefined;
  const mayChange = present && !season?.closedAt && actsFor(memberId);
  const maySubmit = mayChange && entry.open;
  const owed = status === 'missing' || entry.lost === true;
  const aside = present && (
    <>
      <Presence forceId={forceId} mayChange={mayChange} />
      <Section title="Battles">
        <BattleList filter={{ force: forceId, limit: 5 }} />
      </Section>
      <Section title="Timeline">
        <Timeline subject={{ force: forceId }} pageSize={8} />
      </Section>
    </>
  );
  return (
    <Page
      title={entry.name}
      lead={[entry.faction, nameOf(memberId), season?.name].join(' · ')}
      actions={mayChange && <RenameAndHandOver force={entry} />}
    >
      <SeasonNotice seasonId={seasonId} />
      <TimeSlider subject={{ force: forceId }} />
      <Columns aside={aside}>
        <Section title="Army list" actions={<ListStatus entry={entry} />}>
          <Loaded query={terms}>{(data) => <TermsInWords terms={data} />}</Loaded>
          {entry.reason && (
            <Alert color="red" role="note" title="The organiser’s reason" style={{ whiteSpace: 'pre-wrap' }}>
              {entry.reason}
            </Alert>
          )}
          {entry.lost && (
            <Text>The league was restored from an archive, which holds no sealed list. Submit it again.</Text>
          )}
          {entry.late && status === 'waiting' && (
            <Text>It came late, so it is hidden until an organiser accepts it.</Text>
          )}
          {!list && !owed && <Empty>This list is sealed.</Empty>}
          {maySubmit && !owed && (
            <Button variant="default" style={{ alignSelf: 'start' }} onClick={() => setReplacing(!replacing)}>
              {replacing ? 'Keep this list' : 'Submit another list'}
            </Button>
          )}
          {list && !replacing && (
            <>
              <Warnings warnings={entry.warnings} />
              <ArmyList list={list} />
              {mayChange && isOrganiser && <Verdict entry={entry} />}
            </>
          )}
        </Section>
        {maySubmit && (owed || replacing) && (
          <SubmitList forceId={forceId} late={terms.data?.passed ?? false} onDone={() => setReplacing(false)} />
        )}
      </Columns>
    </Page>
  );
}
