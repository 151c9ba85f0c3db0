import { TextInput } from '@mantine/core';
import { isA } from '@warledger/rules/battle-log';
import { useState, type ReactNode } from 'react';
import { StepperLine } from '../battles/controls/Stepper';
import { onlyOf, PickOne, PlayForm, type InDialog } from './PlayForm';
import { enemiesOf, unitsOf } from './seat';

const OWN = 'own';

/** Offers the core Stratagems of this phase. Command Re-roll is beside the dice. */
export function StratagemForm(dialog: InDialog): ReactNode {
  const { log, pack, forceId } = dialog.seat;
  const { phase = 'command', turn: active } = log.clock ?? {};
  const timely = pack.battle.stratagems.filter(
    ({ phases, turn, does }) =>
      does !== 're-roll' &&
      (phases?.includes(phase) ?? true) &&
      (turn === 'either' || (turn === 'own') === (active === forceId)),
  );
  const [own, enemies] = [unitsOf(log, (each) => each.forceId === forceId), enemiesOf(dialog.seat)];
  const [id, setId] = useState<string>();
  const [name, setName] = useState('');
  const [cp, setCp] = useState(1);
  const [unit, setUnit] = useState(onlyOf(own));
  const [target, setTarget] = useState(onlyOf(enemies));
  const [needs, setNeeds] = useState(6);
  const core = timely.find((each) => each.id === id);
  const aimed = core?.does === 'mortal-wounds' || core?.does === 'charge';
  // A duel is one Character's, and a unit may have two.
  const characters = log.units.filter(
    (each) => each.forceId === forceId && each.modelsLeft > 0 && isA([each], 'CHARACTER'),
  );
  const users = core?.boon?.duellist ? characters.map(({ key, name }) => ({ id: key, name })) : own;
  const stratagem = id === OWN ? name.trim() : id;
  const options = timely.map((each) => ({ ...each, name: `${each.name} (${each.cp}CP)` }));
  return (
    <PlayForm
      {...dialog}
      label={`Spend ${cp}CP`}
      action={stratagem ? { type: 'stratagem', stratagem, cp, unit, ...(aimed && { target, needs }) } : undefined}
    >
      <PickOne
        label="Which"
        options={[...options, { id: OWN, name: "One of my army's" }]}
        value={id}
        onChange={(picked) => {
          setId(picked);
          setCp(timely.find((each) => each.id === picked)?.cp ?? 1);
        }}
      />
      {id === OWN && (
        <TextInput label="Name" maxLength={200} value={name} onChange={(event) => setName(event.currentTarget.value)} />
      )}
      <StepperLine caption="Cost" label="CP" value={cp} max={20} onChange={setCp} />
      <PickOne label="Your unit" options={users} value={unit} onChange={setUnit} />
      {aimed && <PickOne label="Target" options={enemies} value={target} onChange={setTarget} />}
      {core?.does === 'charge' && (
        <StepperLine caption="Charge roll needed" label="needed" value={needs} min={2} max={24} onChange={setNeeds} />
      )}
    </PlayForm>
  );
}
