import { Button, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Refusal } from '../../ui/states';
import { useForce, type Card } from '../force';
import { keywordsIn } from '../typed-lists';
import { readSheet, SheetFields, typedSheet } from './SheetFields';

const UNIT = '/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}';

const KEYWORDS = [
  ['keywords', 'Datasheet keywords'],
  ['factionKeywords', 'Faction keywords'],
  ['selectableKeywords', 'Chosen keywords, such as its Chapter'],
  ['grantedKeywords', 'Keywords from a detachment'],
] as const;

interface Acting {
  readonly card: Card;
  readonly onDone: () => void;
}

export function useUnitParams({ unitId }: Card): { path: { league: string; forceId: string; unitId: string } } {
  return { path: { ...useForce().path, unitId } };
}

export function UnitActions({ card }: { card: Card }): ReactNode {
  const { pack, mayChange } = useForce();
  const { isOrganiser } = useLeague();
  if (!mayChange) return null;
  if (card.departed) return <RestoreUnit card={card} />;
  const open = !pack.policies.rosterLocked;
  return (
    <>
      {(open || isOrganiser) && (
        <DialogButton label="Rename" title="Rename the unit">
          {(close) => <Rename card={card} onDone={close} />}
        </DialogButton>
      )}
      {open && (
        <>
          <DialogButton label="Keywords">{(close) => <Keywords card={card} onDone={close} />}</DialogButton>
          <DialogButton label="Change datasheet">
            {(close) => <ChangeDatasheet card={card} onDone={close} />}
          </DialogButton>
          <DialogButton label="New price">{(close) => <NewPrice card={card} onDone={close} />}</DialogButton>
          <DialogButton label="Remove" title={`Remove ${card.name}`}>
            {() => <Remove card={card} />}
          </DialogButton>
        </>
      )}
    </>
  );
}

function Rename({ card, onDone }: Acting): ReactNode {
  const params = useUnitParams(card);
  const rename = useChange((name: string) => api.patch(UNIT, { params, body: { name } }), onDone);
  return (
    <Form action="Save" change={rename} onSubmit={(text) => rename.mutate(text('name'))}>
      <TextInput name="name" label="Name" defaultValue={card.name} required data-autofocus />
    </Form>
  );
}

function Keywords({ card, onDone }: Acting): ReactNode {
  const params = useUnitParams(card);
  const save = useChange((body: Schemas['UnitEdits']) => api.patch(UNIT, { params, body }), onDone);
  return (
    <Form
      action="Save"
      change={save}
      onSubmit={(text) => save.mutate(Object.fromEntries(KEYWORDS.map(([field]) => [field, keywordsIn(text(field))])))}
    >
      <Text size="sm" c="dimmed">
        Put commas between them.
      </Text>
      {KEYWORDS.map(([field, label]) => (
        <TextInput key={field} name={field} label={label} defaultValue={card[field].join(', ')} />
      ))}
    </Form>
  );
}

function ChangeDatasheet({ card, onDone }: Acting): ReactNode {
  const params = useUnitParams(card);
  const [sheet, setSheet] = useState(() => typedSheet(card));
  const change = useChange(() => api.post(`${UNIT}/datasheet`, { params, body: readSheet(sheet) }), onDone);
  return (
    <Form action="Change it" change={change} onSubmit={() => change.mutate()}>
      <Text size="sm" c="dimmed">
        The card keeps its history. A weapon that goes takes its modifications with it. After this, only an organiser
        can change its datasheet again.
      </Text>
      <SheetFields sheet={sheet} onChange={setSheet} />
    </Form>
  );
}

function NewPrice({ card, onDone }: Acting): ReactNode {
  const params = useUnitParams(card);
  const save = useChange((points: number) => api.post(`${UNIT}/points`, { params, body: { points } }), onDone);
  return (
    <Form action="Save" change={save} onSubmit={(text) => save.mutate(Number(text('points')))}>
      <TextInput
        name="points"
        label="Points"
        description="For a points update. A league's catalogue reprices the units that it knows by itself."
        type="number"
        min={0}
        defaultValue={card.points}
        required
        data-autofocus
      />
    </Form>
  );
}

function Remove({ card }: { card: Card }): ReactNode {
  const params = useUnitParams(card);
  const { address } = useForce();
  const navigate = useNavigate();
  const remove = useChange(
    () => api.delete(UNIT, { params }),
    () => navigate(address),
  );
  return (
    <Form action="Remove it" danger change={remove} onSubmit={() => remove.mutate()}>
      <Text size="sm">
        This frees {card.points} points of supply. You can bring it back, with its whole card, while it still fits.
      </Text>
    </Form>
  );
}

export function RestoreUnit({ card }: { card: Card }): ReactNode {
  const params = useUnitParams(card);
  const restore = useChange(() => api.post(`${UNIT}/restore`, { params }));
  if (!useForce().mayChange || card.departed !== 'removed') return null;
  return (
    <>
      <Button
        variant="default"
        aria-label={`Bring back ${card.name}`}
        loading={restore.isPending}
        onClick={() => restore.mutate()}
      >
        Bring back
      </Button>
      <Refusal error={restore.error} />
    </>
  );
}
