import { Alert, Checkbox, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { Fold } from '../controls/Fold';
import { isScore, ScoreFields } from '../controls/ScoreFields';
import { isOpen, isReported, type SeasonForce } from '../reads';
import { termsInWords } from '../rules';
import { titleOf } from '../teams';
import { MissionField, PairingFields, SizeField, SkirmishField } from '../Terms';
import type { Draft } from './draft';
import { opensDispute, type Statement } from './statement';

interface TheGameProps {
  readonly statement: Statement;
  readonly forces: readonly SeasonForce[];
  readonly sides: number;
  readonly edit: (change: Partial<Draft>) => void;
}

export function TheGame({ statement, forces, sides, edit }: TheGameProps): ReactNode {
  const { isOrganiser } = useLeague();
  const { pack, battle, pairing, size, mission, skirmish, playedAt = '', scores } = statement;
  const { maxVp } = pack.scoring;
  const names = pairing.map(
    (forceId, index) =>
      (battle?.forces ?? forces).find((force) => force.forceId === forceId)?.name ??
      (index === 0 ? 'the force' : 'the opponent'),
  );
  if (battle && !statement.statesScores) {
    return (
      <Section title="The game">
        <Text>
          {titleOf(battle, ' against ')}. {termsInWords(pack, battle)}
        </Text>
      </Section>
    );
  }
  const halfValue = pack.policies.halfValueSkirmishes;
  const skirmishField = !battle && (
    <SkirmishField pack={pack} value={skirmish} onChange={(value) => edit({ skirmish: value })} />
  );
  return (
    <Section title="The game">
      {battle ? (
        <Text>
          {names.join(' against ')}. {termsInWords(pack, battle)}
        </Text>
      ) : (
        <>
          <PairingFields forces={forces} value={pairing} onChange={(value) => edit({ pairing: value })} />
          <SizeField pack={pack} value={size} onChange={(value) => edit({ size: value })} />
        </>
      )}
      <ScoreFields names={names} maxVp={maxVp} value={scores} onChange={(value) => edit({ scores: value })} />
      {scores.every((typed) => isScore(typed, maxVp)) && opensDispute(statement) && (
        <Alert color="brass" role="status">
          These are not the scores on record, so sending them opens a dispute for an organiser to settle.
        </Alert>
      )}
      {halfValue && skirmishField}
      {isOrganiser && (battle?.forces.every((side) => isOpen(battle, side)) ?? true) && (
        <Checkbox
          size="md"
          label="Report both sides, which confirms the result"
          checked={sides === 2}
          onChange={(event) => edit({ sides: event.currentTarget.checked ? 2 : 1 })}
        />
      )}
      {!(battle && isReported(battle)) && (
        <Fold
          inner
          title="Mission, time played and more"
          startsOpen={mission !== battle?.mission || playedAt !== '' || sides === 0}
        >
          {!battle?.mission && (
            <MissionField pack={pack} value={mission} onChange={(value) => edit({ mission: value })} />
          )}
          <TextInput
            type="datetime-local"
            label="Time played"
            description="Leave it empty if the game has just ended."
            value={playedAt}
            onChange={(event) => edit({ playedAt: event.currentTarget.value })}
          />
          {!halfValue && skirmishField}
          {!battle && (
            <Checkbox
              size="md"
              label="Send only the score, and the army later"
              checked={sides === 0}
              onChange={(event) => edit({ sides: event.currentTarget.checked ? 0 : 1 })}
            />
          )}
        </Fold>
      )}
    </Section>
  );
}
