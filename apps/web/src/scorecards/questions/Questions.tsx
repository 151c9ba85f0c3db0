import { Divider, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Fold } from '../../battles/controls/Fold';
import { nameOf, SIDES, type Card, type Question, type Side } from '../reads';
import { STEPS } from '../words';
import { ManyAnswers } from './ManyAnswers';
import { SingleAnswer } from './SingleAnswer';

function Asked({ card, side, own }: { card: Card; side: Side; own: boolean }): ReactNode {
  const { questions = [], sealed = [] } = card.sides[side] ?? {};
  const shown = questions.filter(({ secret }) => own || !secret);
  if (shown.length === 0) return <Text c="dimmed">Nothing to enter just now.</Text>;
  const field = (question: Question): ReactNode => {
    if (['casualties', 'cards', 'moves'].includes(question.type))
      return <ManyAnswers card={card} question={question} />;
    const seal = sealed.find(({ matter }) => matter.startsWith(`${question.fact}:`));
    const value = seal?.step?.type === 'state' ? seal.step.statement.value : undefined;
    return <SingleAnswer question={question} sealed={seal && { value }} />;
  };
  return (
    <Stack gap="md">
      {shown.map((question, index) => {
        const { fact, at } = question;
        const begins = ['command', 'end'].includes(at.step) && shown[index - 1]?.at.step !== at.step;
        return (
          <Fragment key={[fact, question.side, at.step, at.round, at.turn].join()}>
            {begins && <Divider label={STEPS[at.step]} labelPosition="left" role="none" />}
            {field(question)}
          </Fragment>
        );
      })}
    </Stack>
  );
}

/** The reader's own questions, with the opponent's folded away for a table that has one phone. */
export function Questions({ card, mine }: { card: Card; mine: readonly Side[] }): ReactNode {
  const [first = 0] = mine;
  return (
    <>
      {mine.length > 1 && <Text fw={600}>{nameOf(card, first)}</Text>}
      <Asked card={card} side={first} own />
      {SIDES.filter((side) => side !== first).map((side) => (
        <Fold key={side} inner title={`Answer for ${nameOf(card, side)}`} startsOpen={mine.includes(side)}>
          <Asked card={card} side={side} own={mine.includes(side)} />
        </Fold>
      ))}
    </>
  );
}
