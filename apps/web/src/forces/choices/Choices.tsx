import { Badge, Button, Group, Text } from '@mantine/core';
import type { Answer } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty, Loaded } from '../../ui/states';
import { When } from '../../ui/When';
import { useForce } from '../force';
import { Retraction } from './Retraction';

const CHOICES = '/api/v1/leagues/{league}/cards/{forceId}/choices';
const AT_FIRST = 5;

type Choice = Answer<'get', typeof CHOICES>['choices'][number];

const FATES: Readonly<Record<Choice['status'], string | undefined>> = {
  made: undefined,
  pending: 'Being applied',
  refunded: 'Refunded',
  retracted: 'Undone',
  revoked: 'Revoked',
  stands: 'Let stand',
};

/** The honours, requisitions and grants of the force, or of one unit, the latest first. */
export function Choices({ unitId }: { unitId?: string }): ReactNode {
  const { path, at } = useForce();
  const query = reads.useQuery('get', CHOICES, { params: { path, query: { at } } });
  const [all, setAll] = useState(false);
  const [undoing, setUndoing] = useState<Choice>();
  const close = (): void => setUndoing(undefined);
  return (
    <Section title="Past choices">
      <Loaded query={query}>
        {({ choices }) => {
          const own = choices.filter((choice) => unitId === undefined || choice.unitId === unitId).reverse();
          if (own.length === 0) return <Empty>No honour, requisition or grant yet.</Empty>;
          return (
            <>
              <Rows>
                {own.slice(0, all ? undefined : AT_FIRST).map((choice) => (
                  <li key={choice.choiceId}>
                    <ChoiceLine choice={choice} onUndo={() => setUndoing(choice)} />
                  </li>
                ))}
              </Rows>
              {!all && own.length > AT_FIRST && (
                <Button variant="subtle" onClick={() => setAll(true)}>
                  Show all {own.length}
                </Button>
              )}
            </>
          );
        }}
      </Loaded>
      <Dialog title="Undo a choice" opened={undoing !== undefined} onClose={close}>
        {undoing && <Retraction choiceId={undoing.choiceId} summary={undoing.summary} onDone={close} />}
      </Dialog>
    </Section>
  );
}

function ChoiceLine({ choice, onUndo }: { choice: Choice; onUndo: () => void }): ReactNode {
  const { mayChange } = useForce();
  const { isOrganiser } = useLeague();
  const nameOf = useMemberName();
  const { summary, status, kind, because, reason } = choice;
  const mayUndo =
    mayChange &&
    (status === 'made' || status === 'stands') &&
    (isOrganiser || kind === 'honour' || kind === 'requisition' || kind === 'late-grant');
  return (
    <Group justify="space-between" wrap="nowrap" align="flex-start" gap="sm">
      <div style={{ minWidth: 0 }}>
        <Text size="sm">{summary}</Text>
        {because && <Text size="xs">{because}.</Text>}
        {reason && <Text size="xs">“{reason}”</Text>}
        <Text size="xs" c="dimmed">
          {nameOf(choice.memberId)} · <When at={choice.at} />
        </Text>
      </div>
      <Group gap="xs" flex="none">
        {FATES[status] && <Badge color="gray">{FATES[status]}</Badge>}
        {mayUndo && (
          <Button variant="default" aria-label={`Undo ${summary}`} onClick={onUndo}>
            Undo
          </Button>
        )}
      </Group>
    </Group>
  );
}
