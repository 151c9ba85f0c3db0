import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { Fold } from '../../battles/controls/Fold';
import { Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { nameOf, other, usePath, type Card, type Options, type Side } from '../reads';
import { StepButton } from '../StepButton';
import { ArmyForm } from './ArmyForm';
import { PicksForm } from './PicksForm';
import { ReservesForm } from './ReservesForm';
import { MissionChoice, RollOff } from './rolling';

const TITLES = {
  size: 'Battle size',
  army: 'Armies',
  mission: 'Mission',
  attacker: 'Attacker and Defender',
  zone: 'Deployment zone',
  picks: 'Secondaries',
  'first-turn': 'First turn',
};
type Stage = keyof typeof TITLES;

interface StageProps {
  readonly card: Card;
  readonly mine: readonly Side[];
  readonly options: Options;
  readonly stage: Stage;
}

function StageForm({ card, mine, options, stage }: StageProps): ReactNode {
  const waitFor = (side: Side): ReactNode => <Text c="dimmed">Waiting for {nameOf(card, side)}.</Text>;
  const [first = 0] = mine;
  switch (stage) {
    case 'size':
      return (
        <Group gap="xs" align="start">
          {options.sizes.map(({ id, name, points }) => (
            <StepButton
              key={id}
              variant={card.size?.id === id ? 'filled' : 'default'}
              step={{ type: 'size', size: id }}
            >
              {name}, {points} points
            </StepButton>
          ))}
        </Group>
      );
    case 'army': {
      const due = mine.filter((side) => card.stage !== 'army' || !card.sides[side]?.army);
      if (due.length === 0) return waitFor(other(first));
      return due.map((side) => <ArmyForm key={side} card={card} options={options} side={side} />);
    }
    case 'mission':
      return <MissionChoice card={card} options={options} />;
    case 'attacker':
    case 'first-turn':
      return <RollOff card={card} type={stage} mine={mine} />;
    case 'zone': {
      const defender = other(card.attacker ?? 0);
      if (!mine.includes(defender)) return waitFor(defender);
      return (
        <Group gap="xs" align="start">
          {(['a', 'b'] as const).map((zone) => (
            <StepButton key={zone} variant="default" step={{ type: 'zone', zone }}>
              Defend zone {zone.toUpperCase()}
            </StepButton>
          ))}
        </Group>
      );
    }
    case 'picks': {
      // On a shared phone, one player's picks leave the screen before the other makes theirs.
      const side = mine.find((each) => card.sides[each]?.sealed.length === 0) ?? first;
      return <PicksForm key={side} card={card} options={options} side={side} />;
    }
  }
}

/** The earlier steps that this game has, and that can still change. */
function changeable(card: Card, options: Options): Stage[] {
  const { stage, mission, sides, facts, turns } = card;
  const begun = facts.length > 0 || sides.some(({ sealed, reserves }) => sealed.length > 0 || reserves);
  const revealed = options.picks && (stage === 'first-turn' || stage === 'battle');
  const open = !begun && !revealed && turns === 0;
  const steps: [Stage, unknown][] = [
    ['size', open && card.size && (!mission || options.missions.length === 1)],
    ['army', open && (sides.some(({ army }) => army) || options.sides.some(({ onRecord }) => onRecord))],
    ['mission', open && mission && options.missions.length > 1],
    ['attacker', open && card.attacker !== undefined],
    ['zone', open && sides.some(({ zone }) => zone)],
    ['first-turn', stage === 'battle' && !card.rolls.some((roll) => roll.for === 'first-turn')],
  ];
  return steps.flatMap(([step, canChange]) => (canChange && step !== stage ? step : []));
}

export function Setup({ card, mine }: Pick<StageProps, 'card' | 'mine'>): ReactNode {
  const params = { path: usePath() };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/scorecards/{battleId}/choices', { params });
  const { stage } = card;
  const deploying = stage === 'first-turn' || stage === 'battle';
  return (
    <Loaded query={query}>
      {(options) => {
        const props = { card, mine, options };
        const earlier = changeable(card, options);
        return (
          <>
            {mine.map(
              (side) =>
                deploying &&
                Boolean(card.sides[side]?.army?.units?.length) && (
                  <Fold key={side} title={`Reserves and transports of ${nameOf(card, side)}`}>
                    <ReservesForm card={card} side={side} />
                  </Fold>
                ),
            )}
            {stage !== 'battle' && stage !== 'ended' && (
              <Section key={stage} title={TITLES[stage]}>
                <StageForm {...props} stage={stage} />
              </Section>
            )}
            {earlier.length > 0 && (
              <Fold title="Change the set-up">
                {earlier.map((step) => (
                  <Fold key={step} inner title={TITLES[step]}>
                    <StageForm {...props} stage={step} />
                  </Fold>
                ))}
              </Fold>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
