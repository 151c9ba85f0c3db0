import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { StepperLine } from '../battles/controls/Stepper';
import { onlyOf, PickOne, PlayForm, type InDialog } from './PlayForm';
import type { LoggedUnit } from './reads';
import { enemiesOf } from './seat';

export interface UnitDialog extends InDialog {
  readonly body: readonly [LoggedUnit, ...LoggedUnit[]];
}

export function FallBackForm({ body, ...dialog }: UnitDialog): ReactNode {
  const [overEnemies, setOver] = useState(0);
  return (
    <PlayForm
      {...dialog}
      label="Fall Back"
      action={{ type: 'move', unit: body[0].key, move: 'fall-back', overEnemies }}
    >
      <StepperLine
        caption="Models that cross enemy models"
        label="models"
        value={overEnemies}
        max={100}
        onChange={setOver}
      />
    </PlayForm>
  );
}

export function ChargeForm({ body, ...dialog }: UnitDialog): ReactNode {
  const enemies = enemiesOf(dialog.seat);
  const [target, setTarget] = useState(onlyOf(enemies));
  const [needs, setNeeds] = useState(7);
  const [modifier, setModifier] = useState(0);
  const action =
    target === undefined ? undefined : ({ type: 'charge', unit: body[0].key, target, needs, modifier } as const);
  return (
    <PlayForm {...dialog} label="Declare the charge" action={action}>
      <PickOne label="Target" options={enemies} value={target} onChange={setTarget} />
      <StepperLine caption="Charge roll needed" label="needed" value={needs} min={2} max={24} onChange={setNeeds} />
      <StepperLine
        caption="Added to the roll"
        label="added"
        value={modifier}
        min={-12}
        max={12}
        onChange={setModifier}
      />
    </PlayForm>
  );
}

export function PsychicForm({ body, ...dialog }: UnitDialog): ReactNode {
  const [power, setPower] = useState('Smite');
  const [warpCharge, setCharge] = useState(5);
  const [modifier, setModifier] = useState(0);
  return (
    <PlayForm
      {...dialog}
      label="Take the test"
      action={power ? { type: 'psychic', unit: body[0].key, power, warpCharge, modifier } : undefined}
    >
      <TextInput
        label="Power"
        maxLength={200}
        value={power}
        onChange={(event) => setPower(event.currentTarget.value)}
      />
      <StepperLine
        caption="Warp charge, as printed"
        label="warp charge"
        value={warpCharge}
        min={2}
        max={20}
        onChange={setCharge}
      />
      <StepperLine
        caption="Added to the roll"
        label="added"
        value={modifier}
        min={-12}
        max={12}
        onChange={setModifier}
      />
    </PlayForm>
  );
}
