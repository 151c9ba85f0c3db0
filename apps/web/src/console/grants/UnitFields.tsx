import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { findEntry, traitTablesFor, type Card, type CrusadePack, type Grant } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { usePackOf } from '../../battles/rules';
import { Loaded } from '../../ui/states';

const MODIFICATIONS = ['First modification', 'Second modification', 'Third modification'];

export const amountIn = (typed: string): number | undefined => Number(typed) || undefined;

/** Reads the fields of `UnitFields`. */
export function unitGrantIn(text: (name: string) => string): Grant {
  const given = (name: string): string | undefined => text(name).trim() || undefined;
  const modifications = MODIFICATIONS.flatMap((name) => given(name) ?? []);
  const honour = {
    trait: given('trait'),
    relic: given('relic'),
    weapon: given('weapon'),
    modifications: modifications.length > 0 ? modifications : undefined,
    veteranHonour: given('veteranHonour'),
  };
  return {
    xp: amountIn(text('xp')),
    honourDue: text('kind') === 'due' || undefined,
    honour: Object.values(honour).some(Boolean) ? honour : undefined,
    otherHonour: given('otherHonour'),
    removeHonour: given('removeHonour'),
    scar: given('scar'),
    removeScar: given('removeScar'),
  };
}

interface PickProps {
  readonly name: string;
  readonly label: string;
  readonly from: readonly (string | { name: string })[];
  readonly required?: boolean;
  readonly onPick?: (name: string) => void;
}

function PickName({ from, onPick, ...select }: PickProps): ReactNode {
  const names = new Set(from.map((each) => (typeof each === 'string' ? each : each.name)));
  if (names.size === 0 && !select.required) return null;
  const data = [{ value: '', label: select.required ? 'Choose' : 'None' }, ...names];
  return <NativeSelect {...select} data={data} onChange={(event) => onPick?.(event.currentTarget.value)} />;
}

export function UnitFields({ card }: { card: Schemas['CrusadeCard'] }): ReactNode {
  const [kind, setKind] = useState('');
  return (
    <Loaded query={usePackOf()}>
      {(pack) => (
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm" style={{ alignItems: 'end' }}>
          <TextInput name="xp" type="number" label="XP" description={`It has ${card.xp}.`} />
          <NativeSelect name="kind" label="Give an honour" onChange={(event) => setKind(event.currentTarget.value)}>
            <option value="">None</option>
            <option value="due">One for the player to choose</option>
            <option value="trait">A Battle Trait</option>
            <option value="weapon">Weapon Modifications</option>
            <option value="relic">A Crusade Relic</option>
            {card.veteran && <option value="veteran">An honour of its veteran path</option>}
            <option value="other">One from another book</option>
          </NativeSelect>
          <HonourFields key={kind} kind={kind} pack={pack} card={card} />
          <PickName name="removeHonour" label="Take away an honour" from={card.honours} />
          <PickName name="scar" label="Give a scar" from={pack.scars} />
          <PickName name="removeScar" label="Take away a scar" from={card.scars} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}

function HonourFields({ kind, pack, card }: { kind: string; pack: CrusadePack; card: Card }): ReactNode {
  const [picked, pick] = useState('');
  const weapon = <PickName name="weapon" label="Weapon" from={card.weapons} required />;
  const honourOf = (pathId: string = ''): ReactNode => {
    const path = findEntry(pack.veteranPaths, pathId);
    return path && <PickName name="veteranHonour" label="Veteran honour" from={path.honours} required />;
  };
  const traits = traitTablesFor(pack, card).flatMap((table) => table.traits);
  switch (kind) {
    case 'trait':
      return (
        <>
          <PickName name="trait" label="Battle Trait" from={traits} onPick={pick} required />
          {honourOf(traits.find(({ name }) => name === picked)?.grantsHonourOfPath)}
        </>
      );
    case 'relic':
      return (
        <>
          <PickName name="relic" label="Crusade Relic" from={pack.relics} onPick={pick} required />
          {pack.relics.find(({ name }) => name === picked)?.upgradesWeapon && weapon}
        </>
      );
    case 'weapon':
      return (
        <>
          {weapon}
          {MODIFICATIONS.slice(0, pack.honours.modificationsPerWeapon).map((label) => (
            <PickName key={label} name={label} label={label} from={pack.weaponModifications} required />
          ))}
        </>
      );
    case 'veteran':
      return honourOf(card.veteran?.path);
    case 'other':
      return <TextInput name="otherHonour" label="The honour’s name" maxLength={200} required />;
    default:
      return null;
  }
}
