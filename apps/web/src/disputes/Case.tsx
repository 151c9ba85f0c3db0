import { Button, Group, Paper, Text, Title } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { CrusadePack } from '@warledger/rules';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { FiledSideView } from '../battles/FiledSideView';
import { useLeague, useMemberName } from '../league/league';
import { Section } from '../ui/Page';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';
import { scoresInWords } from '../battles/teams';

interface CaseProps {
  readonly battle: Schemas['Battle'];
  readonly force: Schemas['BattleSide'];
  readonly pack: CrusadePack;
}

/** All that one side has said of a battle: its score, its statements and its report. */
export function Case({ battle, force, pack }: CaseProps): ReactNode {
  const { battleId, disputes, claimedBy, claimedScores } = battle;
  const nameOf = useMemberName();
  const own = ({ forceId }: { forceId: string }): boolean => forceId === force.forceId;
  const scores =
    disputes.findLast((dispute) => own(dispute) && dispute.status !== 'withdrawn')?.scores ??
    (claimedBy === force.forceId ? claimedScores : undefined);
  const statements = disputes.flatMap((dispute) => dispute.statements).filter(own);
  const side = force.side ?? force.unwitnessed?.side;
  return (
    <Section title={force.name}>
      <Text size="sm" c="dimmed">
        {nameOf(force.memberId)} · {force.faction}
        {force.vp !== undefined && ` · ${force.vp} VP on record`}
      </Text>
      {scores && (
        <Text>
          Gave the score as <b>{scoresInWords(battle, scores, force.forceId)}</b>
        </Text>
      )}
      {statements.map((statement) => (
        <Statement key={statement.statementId} battleId={battleId} statement={statement} />
      ))}
      {!battle.matchedPlay && (
        <>
          {' '}
          <Title order={3}>{side && !force.side ? 'Report, awaiting a witness' : 'Report'}</Title>
          {side ? <FiledSideView pack={pack} side={side} /> : <Text c="dimmed">This side has not been filed.</Text>}
        </>
      )}
    </Section>
  );
}

interface StatementProps {
  readonly battleId: string;
  readonly statement: Schemas['Dispute']['statements'][number];
}

function Statement({ battleId, statement: { statementId, text, hidden, memberId, at } }: StatementProps): ReactNode {
  const params = { path: { league: useLeague().id, battleId, statementId } };
  const nameOf = useMemberName();
  const toggle = useChange(() =>
    api.put('/api/v1/leagues/{league}/battles/{battleId}/statements/{statementId}/visibility', {
      params,
      body: { hidden: !hidden },
    }),
  );
  return (
    <Paper p="sm" bg="var(--page)">
      <Text style={{ whiteSpace: 'pre-wrap' }}>{text}</Text>
      <Group gap="xs" mt={4}>
        <Text size="xs" c="dimmed" flex={1}>
          {nameOf(memberId)} · <When at={at} />
          {hidden && ' · hidden by an organiser'}
        </Text>
        <Button variant="default" size="xs" loading={toggle.isPending} onClick={() => toggle.mutate()}>
          {hidden ? 'Show again' : 'Hide'}
        </Button>
      </Group>
      <Refusal error={toggle.error} />
    </Paper>
  );
}
