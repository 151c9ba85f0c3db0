import type { ReactNode } from 'react';
import type { Team, TypedResult } from '../teams';
import { Choices } from './Choices';
import { Fold } from './Fold';
import { ScoreFields } from './ScoreFields';

interface ResultFieldsProps {
  readonly teams: readonly Pick<Team, 'id' | 'name'>[];
  readonly value: TypedResult;
  readonly onChange: (value: TypedResult) => void;
  readonly maxVp: number;
}

export function ResultFields({ teams, value, onChange, maxVp }: ResultFieldsProps): ReactNode {
  return (
    <>
      <ScoreFields
        names={teams.map(({ name }) => name)}
        maxVp={maxVp}
        value={teams.map((_, index) => value.scores[index] ?? '')}
        onChange={(scores) => onChange({ ...value, scores })}
      />
      <Fold inner title="The best score did not decide it" startsOpen={value.winners.length > 0}>
        <Choices
          label="Who won"
          options={teams}
          max={teams.length - 1}
          value={value.winners}
          onChange={(winners) => onChange({ ...value, winners })}
        />
      </Fold>
    </>
  );
}
