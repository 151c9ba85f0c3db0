import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core';
import { sameName } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { Choices } from '../../battles/controls/Choices';
import { Form } from '../../ui/Form';
import { useStep, type Card, type Options, type Side } from '../reads';

const SOURCES = { list: 'your submitted list', muster: 'your muster', 'order-of-battle': 'your Order of Battle' };

export function ArmyForm({ card, options, side }: { card: Card; options: Options; side: Side }): ReactNode {
  const { factions, keywords } = options;
  const { onRecord } = options.sides[side] ?? {};
  const { name, faction: own = '', commandPoints } = card.sides[side] ?? {};
  const [faction, setFaction] = useState(factions.find((each) => sameName(each.name, own))?.name ?? own);
  const [includes, setIncludes] = useState<string[]>([]);
  const [fielded, setFielded] = useState(onRecord?.units.map((unit) => unit.name) ?? []);
  const step = useStep();
  const chosen = factions.find((each) => each.name === faction);
  const parent = factions.find(({ id }) => id === chosen?.parent);
  const forebears = factions.filter((each) => chosen && each.parent === chosen.id).map((each) => each.name);
  const picksUnits = onRecord?.source === 'order-of-battle';
  const points = onRecord?.units.reduce((sum, unit) => sum + (fielded.includes(unit.name) ? unit.points : 0), 0);
  const submit = (text: (name: string) => string): void =>
    step.mutate({
      type: 'army',
      side,
      fielded: picksUnits ? fielded : undefined,
      army: {
        factions: [parent?.name ?? '', faction].filter(Boolean),
        includes,
        successorOf: text('successorOf') || undefined,
        warlordTrait: text('warlordTrait') !== '',
        relic: text('relic') !== '',
        otherCp: Number(text('otherCp')),
      },
    });
  return (
    <Form action={`Muster ${name ?? ''}`} change={step} disabled={picksUnits && fielded.length === 0} onSubmit={submit}>
      <Text size="sm">
        {onRecord
          ? `${points ?? 0} points, from ${SOURCES[onRecord.source]}.`
          : 'The league has no list for this army, so what you state is taken on trust.'}
      </Text>
      {picksUnits && (
        <Choices
          label="Units fielded"
          options={onRecord.units.map((unit) => ({ id: unit.name, name: unit.name }))}
          value={fielded}
          max={onRecord.units.length}
          onChange={setFielded}
        />
      )}
      {factions.length > 0 && (
        <NativeSelect
          label="Faction"
          data={[...new Set([faction, ...factions.map((each) => each.name).sort()])]}
          value={faction}
          onChange={({ target }) => setFaction(target.value)}
        />
      )}
      {forebears.length > 0 && <NativeSelect label="A successor of" name="successorOf" data={['', ...forebears]} />}
      {!onRecord && keywords.length > 0 && (
        <Choices
          label="It includes"
          options={keywords.map((id) => ({ id, name: id }))}
          value={includes}
          max={keywords.length}
          onChange={setIncludes}
        />
      )}
      {commandPoints && (
        <>
          <Checkbox label="Warlord Trait Stratagem" name="warlordTrait" />
          <Checkbox label="Relic Stratagem" name="relic" />
          <TextInput
            label="Other CP spent"
            description="On detachments and upgrades, less any gained."
            name="otherCp"
            type="number"
          />
        </>
      )}
    </Form>
  );
}
