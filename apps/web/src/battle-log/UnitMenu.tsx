import { Checkbox, Stack, TextInput } from '@mantine/core';
import { UNTIL_IN_WORDS, type Boon, type Cause, type Until } from '@warledger/rules/battle-log';
import { useState, type ReactNode } from 'react';
import { Action } from '../battles/battle/Action';
import { Fold } from '../battles/controls/Fold';
import { StepperLine } from '../battles/controls/Stepper';
import { Choice, orNone, ROLLS, type Choices } from '../odds/fields';
import { SituationFields } from '../odds/SituationFields';
import type { UnitDialog } from './phase-forms';
import { onlyOf, PickOne, PlayForm } from './PlayForm';
import { act, unitsOf } from './seat';

const CAUSES: Partial<Record<string, Cause>> = { shooting: 'ranged', fight: 'melee', psychic: 'psychic' };

/** What other rules do to a unit. */
export function UnitMenu(dialog: UnitDialog): ReactNode {
  const { seat, body, close } = dialog;
  const own = body[0].forceId === seat.forceId;
  const effects = seat.log.effects.filter(
    ({ forceId, units }) => forceId === seat.forceId && units.includes(body[0].key),
  );
  return (
    <Stack gap={0}>
      <Fold inner startsOpen title="Losses">
        <Losses {...dialog} />
      </Fold>
      <Fold inner title="A persisting effect">
        <EffectForm {...dialog} />
      </Fold>
      <Stack gap="xs">
        {own && seat.pack.battle.battleShock && (
          <Action
            variant="default"
            send={() => act(seat, { type: 'test', unit: body[0].key, forced: true })}
            onDone={close}
          >
            Take a forced Battle-shock test
          </Action>
        )}
        {effects.map(({ effectId, name }) => (
          <Action
            key={effectId}
            variant="default"
            send={() => act(seat, { type: 'end-effect', effectId })}
            onDone={close}
          >
            End {name}
          </Action>
        ))}
      </Stack>
    </Stack>
  );
}

function Losses({ body, ...dialog }: UnitDialog): ReactNode {
  const { log, forceId } = dialog.seat;
  const [kind, setKind] = useState<string | undefined>('losses');
  const [unit = body[0].key, setUnit] = useState<string>();
  const [models, setModels] = useState(0);
  const [wounds, setWounds] = useState(0);
  const enemies = unitsOf(log, (each) => each.forceId !== body[0].forceId);
  const [by, setBy] = useState(onlyOf(enemies));
  const blame = { by, cause: by === undefined ? undefined : CAUSES[log.clock?.phase ?? ''] };
  const kinds = [
    { id: 'losses', name: 'Settled at the table' },
    { id: 'mortal', name: 'Mortal wounds' },
    ...(body[0].forceId === forceId ? [{ id: 'recover', name: 'Regained' }] : []),
  ];
  const action = {
    losses: { type: 'losses', unit, models, wounds, ...blame },
    mortal: { type: 'mortal-wounds', unit, rule: 'A rule', amount: wounds, ...blame },
    recover: { type: 'recover', unit, models, wounds },
  } as const;
  const stated = kind !== undefined && (kind === 'mortal' ? wounds : models + wounds) > 0;
  return (
    <PlayForm {...dialog} label="Record" action={stated ? action[kind as keyof typeof action] : undefined}>
      <PickOne label="Kind" options={kinds} value={kind} onChange={setKind} />
      {body.length > 1 && kind !== 'mortal' && (
        <PickOne
          label="Whose"
          options={body.map(({ key, name }) => ({ id: key, name }))}
          value={unit}
          onChange={setUnit}
        />
      )}
      {kind !== 'mortal' && (
        <StepperLine caption="Models" label="models" value={models} max={100} onChange={setModels} />
      )}
      <StepperLine caption="Wounds" label="wounds" value={wounds} onChange={setWounds} />
      {kind !== 'recover' && <PickOne label="Dealt by" options={enemies} value={by} onChange={setBy} />}
    </PlayForm>
  );
}

function EffectForm({ body, ...dialog }: UnitDialog): ReactNode {
  const [name, setName] = useState('');
  const [until, setUntil] = useState<Until>('end-of-phase');
  const [boon, setBoon] = useState<Boon>({});
  const give = (part: Boon): void => setBoon({ ...boon, ...part });
  return (
    <PlayForm
      {...dialog}
      label="Note the effect"
      action={name ? { type: 'effect', unit: body[0].key, name, until, boon } : undefined}
    >
      <TextInput label="Name" maxLength={200} value={name} onChange={(event) => setName(event.currentTarget.value)} />
      <Choice
        label="Until"
        choices={Object.entries(UNTIL_IN_WORDS) as Choices<Until>}
        value={until}
        onChange={setUntil}
      />
      <Choice
        label="Invulnerable save"
        choices={orNone(ROLLS)}
        value={boon.invulnerable}
        onChange={(invulnerable) => give({ invulnerable })}
      />
      <Choice
        label="Feel No Pain"
        choices={orNone(ROLLS)}
        value={boon.feelNoPain}
        onChange={(feelNoPain) => give({ feelNoPain })}
      />
      <Checkbox
        label="May shoot and charge after an Advance or Fall Back"
        checked={boon.agile ?? false}
        onChange={(event) => give({ agile: event.currentTarget.checked })}
      />
      <Fold inner title="Its own attacks">
        <SituationFields modifiers={boon.attacking} onChange={(attacking) => give({ attacking })} />
      </Fold>
      <Fold inner title="Attacks on it">
        <SituationFields modifiers={boon.defending} onChange={(defending) => give({ defending })} />
      </Fold>
    </PlayForm>
  );
}

export function WoundsCorrection({ body, ...dialog }: UnitDialog): ReactNode {
  const [key, setKey] = useState<string>();
  const unit = body.find((each) => each.key === key) ?? body[0];
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [shocked, setShocked] = useState<boolean>();
  const [reason, setReason] = useState('');
  const text = typed[unit.key];
  const left = text?.match(/\d+/g)?.map(Number) ?? [];
  const woundsLeft = unit.groups.map(({ models }, group) =>
    left.splice(0, group === unit.groups.length - 1 ? left.length : models),
  );
  const action = {
    type: 'correct',
    reason,
    unit: unit.key,
    shocked,
    ...(text !== undefined && { woundsLeft }),
  } as const;
  return (
    <PlayForm {...dialog} label="Correct" action={reason ? action : undefined}>
      {body.length > 1 && (
        <PickOne
          label="Whose"
          options={body.map((each) => ({ id: each.key, name: each.name }))}
          value={unit.key}
          onChange={setKey}
        />
      )}
      <TextInput
        label="Each model's wounds left"
        value={text ?? unit.woundsLeft.flat().join(' ')}
        onChange={(event) => setTyped({ ...typed, [unit.key]: event.currentTarget.value })}
      />
      <Checkbox
        label="Battle-shocked"
        checked={shocked ?? unit.shocked ?? false}
        onChange={(event) => setShocked(event.currentTarget.checked)}
      />
      <TextInput
        label="Reason"
        maxLength={200}
        value={reason}
        onChange={(event) => setReason(event.currentTarget.value)}
      />
    </PlayForm>
  );
}
