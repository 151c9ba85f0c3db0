import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { Action } from '../battles/battle/Action';
import { DialogButton } from '../ui/Dialog';
import { Section } from '../ui/Page';
import { HoldPage } from './questions/answering';
import { Questions } from './questions/Questions';
import { nameOf, usePath, type Card, type Side } from './reads';
import { StepButton } from './StepButton';
import { STEPS, turnInWords } from './words';

interface TurnProps {
  readonly card: Card;
  readonly mine: readonly Side[];
  /** Shows a page or, given none, follows the game. */
  readonly onPage: (page?: number) => void;
}

function Closing({ card }: { card: Card }): ReactNode {
  const params = { path: usePath() };
  const body = { totals: card.sides.map(({ total }) => total) };
  const send = (): Promise<unknown> =>
    api.post('/api/v1/leagues/{league}/scorecards/{battleId}/close', { params, body });
  return (
    <Group gap="xs" align="start">
      <Action send={send} disabled={useIsMutating() > 0}>
        {card.status === 'reopened' ? 'Close and amend the result' : 'Close and propose the result'}
      </Action>
      <StepButton variant="default" step={{ type: 'resume' }}>
        Resume the battle
      </StepButton>
    </Group>
  );
}

function Onward({ card, mine }: Omit<TurnProps, 'onPage'>): ReactNode {
  const { turns, rounds } = card;
  return (
    <Group gap="xs" align="start">
      {turns < rounds * 2 ? (
        <StepButton step={{ type: 'turn', number: turns + 1 }}>
          Begin {turnInWords(card, turns + 1).replace('R', 'r')}
        </StepButton>
      ) : (
        <StepButton step={{ type: 'end', ending: { how: 'played' } }}>End the battle</StepButton>
      )}
      <DialogButton label="End early" h={44}>
        {(close) => (
          <Group gap="sm" align="start">
            <Text size="sm">
              Ending by agreement scores the turn in play and the end-game objectives. Conceding loses.
            </Text>
            <StepButton step={{ type: 'end', ending: { how: 'agreed' } }} onDone={close}>
              We agree to end here
            </StepButton>
            {mine.map((side) => (
              <StepButton
                key={side}
                color="red"
                step={{ type: 'end', ending: { how: 'conceded', side } }}
                onDone={close}
              >
                {nameOf(card, side)} concedes
              </StepButton>
            ))}
          </Group>
        )}
      </DialogButton>
      {turns > 0 && (
        <StepButton variant="subtle" step={{ type: 'turn-back', number: turns }}>
          Take this turn back
        </StepButton>
      )}
    </Group>
  );
}

/** One page of questions: before the battle, a turn, or after it. */
export function Turn({ card, mine, onPage }: TurnProps): ReactNode {
  const { page, turns, ending, stage } = card;
  const last = turns + Number(ending !== undefined);
  const show = (wanted: number): void => onPage(wanted < last ? wanted : undefined);
  const title = page === 0 ? STEPS.setup : page > turns ? STEPS['battle-end'] : turnInWords(card, page);
  const paging = last > 0 && (
    <Group gap={4}>
      <ActionIcon
        size={36}
        variant="default"
        aria-label="Earlier turn"
        disabled={page === 0}
        onClick={() => show(page - 1)}
      >
        <IconChevronLeft size={18} aria-hidden />
      </ActionIcon>
      <ActionIcon
        size={36}
        variant="default"
        aria-label="Later turn"
        disabled={page === last}
        onClick={() => show(page + 1)}
      >
        <IconChevronRight size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
  const onward = stage === 'ended' ? <Closing card={card} /> : stage === 'battle' && <Onward card={card} mine={mine} />;
  return (
    <Section title={title} actions={paging}>
      <HoldPage value={(held) => (held ? onPage(page) : show(page))}>
        <Questions card={card} mine={mine} />
      </HoldPage>
      {page === last ? (
        onward
      ) : (
        <Button variant="default" h={44} onClick={() => onPage()}>
          Back to the game
        </Button>
      )}
    </Section>
  );
}
