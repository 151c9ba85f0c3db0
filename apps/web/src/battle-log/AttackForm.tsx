import { Text } from '@mantine/core';
import { copiesLeft } from '@warledger/rules/battle-log';
import type { Modifiers } from '@warledger/rules/combat';
import { useState, type ReactNode } from 'react';
import { Fold } from '../battles/controls/Fold';
import { StepperLine } from '../battles/controls/Stepper';
import { Switches } from '../odds/fields';
import { SituationFields } from '../odds/SituationFields';
import type { UnitDialog } from './phase-forms';
import { onlyOf, PickOne, PlayForm } from './PlayForm';
import { enemiesOf } from './seat';

const RANGED = {
  cover: 'Target in cover',
  halfRange: 'Half range',
  engaged: 'Shooter is engaged',
  targetEngaged: 'Target is engaged',
  beyondTwelve: 'Beyond 12"',
};

export function AttackForm({ body, ...dialog }: UnitDialog): ReactNode {
  const { log } = dialog.seat;
  const [head] = body;
  const kind = log.clock?.phase === 'fight' ? 'melee' : 'ranged';
  const riders = log.units.filter(
    ({ aboard, modelsLeft }) => head.firingDeck && kind === 'ranged' && aboard === head.key && modelsLeft > 0,
  );
  const lines = [...body, ...riders].flatMap((bearer) =>
    (bearer.weapons ?? [])
      .filter((weapon) => weapon.kind === kind)
      .map((weapon) => ({ bearer, weapon: weapon.name ?? '', ...copiesLeft(bearer, weapon) })),
  );
  const enemies = enemiesOf(dialog.seat);
  const [target, setTarget] = useState(onlyOf(enemies));
  const [counts, setCounts] = useState(() => lines.map(({ bearer, likely }) => (riders.includes(bearer) ? 0 : likely)));
  const [modifiers, setModifiers] = useState<Modifiers>({});
  const weapons = lines.flatMap(({ bearer, weapon }, line) =>
    counts[line] ? { unit: bearer.key, weapon, count: counts[line] } : [],
  );
  const ready = target !== undefined && weapons.length > 0;
  return (
    <PlayForm
      {...dialog}
      label="Attack"
      action={ready ? { type: 'attack', unit: head.key, target, weapons, modifiers } : undefined}
    >
      <PickOne label="Target" options={enemies} value={target} onChange={setTarget} />
      {lines.length === 0 && (
        <Text c="dimmed">It was fielded with no {kind} weapon. Record the losses under Other.</Text>
      )}
      {lines.map(({ bearer, weapon, most }, line) => {
        const name = bearer.key === head.key ? weapon : `${weapon} (${bearer.name})`;
        return (
          <StepperLine
            key={line}
            caption={name}
            label={name}
            value={counts[line]}
            max={most}
            onChange={(count) => setCounts(counts.with(line, count))}
          />
        );
      })}
      {kind === 'ranged' && (
        <Switches
          label="The shot"
          names={RANGED}
          value={modifiers}
          onChange={(change) => setModifiers({ ...modifiers, ...change })}
        />
      )}
      <Fold inner title="Modifiers and re-rolls">
        <SituationFields modifiers={modifiers} onChange={setModifiers} />
      </Fold>
    </PlayForm>
  );
}
