import { Checkbox, Divider, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Fold } from '../battles/controls/Fold';
import { StepperLine } from '../battles/controls/Stepper';
import { PlayForm, type InDialog } from './PlayForm';

export function OtherPlay(dialog: InDialog): ReactNode {
  const [expression, setExpression] = useState('D6');
  const [exempt, setExempt] = useState(false);
  return (
    <Stack>
      <PlayForm {...dialog} label="Gain 1CP" action={{ type: 'gain-cp', cp: 1, exempt }}>
        <Checkbox
          label="A rule lifts the cap on CP"
          checked={exempt}
          onChange={(event) => setExempt(event.currentTarget.checked)}
        />
      </PlayForm>
      <Divider />
      <PlayForm {...dialog} label="Call for the roll" action={expression ? { type: 'dice', expression } : undefined}>
        <TextInput
          label="Dice for another rule"
          description="Such as D3, D33 or 2D6+1"
          value={expression}
          onChange={(event) => setExpression(event.currentTarget.value)}
        />
      </PlayForm>
      <Divider />
      {dialog.seat.referee && (
        <Fold inner title="Correct this side's CP">
          <CpCorrection {...dialog} />
        </Fold>
      )}
      <Fold inner title="End the battle early">
        <PlayForm {...dialog} label="End the battle" action={{ type: 'end-battle' }} />
      </Fold>
    </Stack>
  );
}

function CpCorrection(dialog: InDialog): ReactNode {
  const { log, forceId } = dialog.seat;
  const [cp, setCp] = useState(log.players.find((player) => player.forceId === forceId)?.cp);
  const [reason, setReason] = useState('');
  return (
    <PlayForm {...dialog} label="Correct" action={reason ? { type: 'correct', reason, cp } : undefined}>
      <StepperLine caption="CP" label="CP" value={cp} onChange={setCp} />
      <TextInput
        label="Reason"
        maxLength={200}
        value={reason}
        onChange={(event) => setReason(event.currentTarget.value)}
      />
    </PlayForm>
  );
}
