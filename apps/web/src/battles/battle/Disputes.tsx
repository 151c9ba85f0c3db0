import { Badge, Group, Text, Textarea } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { When } from '../../ui/When';
import { Choices } from '../controls/Choices';
import { ResultFields } from '../controls/ResultFields';
import { isScore } from '../controls/ScoreFields';
import { resultOnRecord, scoresFrom, scoresInWords, teamsIn } from '../teams';
import { Action } from './Action';
import { forceName, type BattleInView } from './view';
import { Written } from './Written';

const STATUSES = { open: 'Waits for a ruling', withdrawn: 'Withdrawn', ruled: 'Ruled on' };

export function Disputes(view: BattleInView): ReactNode {
  return view.battle.disputes.map((dispute) => <Dispute key={dispute.disputeId} view={view} dispute={dispute} />);
}

function Dispute({ view, dispute }: { view: BattleInView; dispute: Schemas['Dispute'] }): ReactNode {
  const { battle, params, mine, organises } = view;
  const { forceId, status, scores, statements, at } = dispute;
  const hide = (statementId: string, hidden: boolean): Promise<unknown> =>
    api.put('/api/v1/leagues/{league}/battles/{battleId}/statements/{statementId}/visibility', {
      params: { path: { ...params.path, statementId } },
      body: { hidden },
    });
  const awaited = mine.some(({ waitingTo }) => waitingTo.includes('answer'));
  return (
    <Section title="Dispute" actions={<Badge color={status === 'open' ? 'red' : 'gray'}>{STATUSES[status]}</Badge>}>
      <Text>
        {forceName(battle, forceId)} opened it on <When at={at} dayOnly />
        {scores && `, and gives the score as ${scoresInWords(battle, scores, forceId)}`}.
      </Text>
      <Rows>
        {statements.map((statement) => (
          <li key={statement.statementId}>
            <Written
              of={statement}
              what="statement"
              note={`, for ${forceName(battle, statement.forceId)}`}
              setHidden={organises ? (hidden) => hide(statement.statementId, hidden) : undefined}
            />
          </li>
        ))}
      </Rows>
      {status === 'open' && mine.length > 0 && (
        <Group gap="xs" align="flex-start" className="no-print">
          <DialogButton label={awaited ? 'Answer' : 'Add a statement'} h={44} variant={awaited ? 'filled' : 'default'}>
            {(close) => <StatementForm view={view} onDone={close} />}
          </DialogButton>
          {mine.some((side) => side.forceId === forceId) && (
            <Action
              variant="default"
              send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/dispute/withdrawal', { params })}
            >
              Withdraw the dispute
            </Action>
          )}
        </Group>
      )}
    </Section>
  );
}

interface StatementFormProps {
  readonly view: BattleInView;
  /** It opens the dispute, and can give other scores. */
  readonly opens?: boolean;
  readonly onDone: () => void;
}

export function StatementForm({ view: { battle, pack, params, mine }, opens, onDone }: StatementFormProps): ReactNode {
  const teams = teamsIn(battle);
  const onRecord = resultOnRecord(teams);
  const [forceId, setForceId] = useState(mine[0]?.forceId);
  const [typed, setTyped] = useState(onRecord);
  const { maxVp } = pack.scoring;
  const rescored = JSON.stringify(typed) !== JSON.stringify(onRecord);
  const change = useChange(async (statement: string) => {
    const body = { forceId, statement };
    if (!opens) return api.post('/api/v1/leagues/{league}/battles/{battleId}/statements', { params, body });
    return api.post('/api/v1/leagues/{league}/battles/{battleId}/dispute', {
      params,
      body: { ...body, scores: rescored ? scoresFrom(teams, typed) : undefined },
    });
  }, onDone);
  return (
    <Form
      action={opens ? 'Open the dispute' : 'Send the statement'}
      change={change}
      disabled={rescored && !typed.scores.every((score) => isScore(score, maxVp))}
      onSubmit={(text) => change.mutate(text('statement'))}
    >
      {mine.length > 1 && (
        <Choices
          label="On behalf of"
          options={mine.map((side) => ({ id: side.forceId, name: side.name }))}
          value={[forceId]}
          onChange={([id = forceId]) => setForceId(id)}
        />
      )}
      {opens && <ResultFields teams={teams} maxVp={maxVp} value={typed} onChange={setTyped} />}
      <Textarea
        name="statement"
        label="Your case"
        description="Anyone who can see the league can read it."
        required
        rows={5}
        maxLength={5_000}
      />
    </Form>
  );
}
