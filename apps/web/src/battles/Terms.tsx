import { Checkbox, NativeSelect, SimpleGrid } from '@mantine/core';
import type { CrusadePack } from '@warledger/rules';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useLeague, useMemberName, type LeagueInView } from '../league/league';
import { Choices } from './controls/Choices';
import type { SeasonForce } from './reads';

/** The forces that a battle is between: the reporter's first. */
export type Pairing = readonly [own: string | undefined, opponent: string | undefined];

function opponentsOf(league: LeagueInView, forces: readonly SeasonForce[], own: string | undefined): SeasonForce[] {
  return forces.filter((force) => force.forceId !== own && (league.isOrganiser || !league.actsFor(force.memberId)));
}

/** Fills in what goes without saying: the player's own force, and the only opponent. */
export function pairingOf(league: LeagueInView, forces: readonly SeasonForce[], [own, opponent]: Pairing): Pairing {
  const first =
    forces.find(({ forceId, memberId }) => forceId === own && league.actsFor(memberId)) ??
    forces.find(({ memberId }) => memberId === league.me?.memberId);
  const others = opponentsOf(league, forces, first?.forceId);
  const second = others.length === 1 ? others[0] : others.find(({ forceId }) => forceId === opponent);
  return [first?.forceId, second?.forceId];
}

/** The forces that a link names, as a fixture's does. */
export function useLinkedPairing(): Pairing {
  const [search] = useSearchParams();
  return [search.get('force') ?? undefined, search.get('opponent') ?? undefined];
}

export function forceOptions(
  forces: readonly SeasonForce[],
  nameOf: (memberId: string) => string,
): { value: string; label: string; disabled?: boolean }[] {
  return [
    { value: '', label: 'Choose a force', disabled: true },
    ...forces
      .map(({ forceId, name, memberId }) => ({ value: forceId, label: `${name} (${nameOf(memberId)})` }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ];
}

export const TOUCH = { input: { height: 44, fontSize: 16 } };

interface Field<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function PairingFields({
  forces,
  value: [own, opponent],
  onChange,
}: Field<Pairing> & { forces: readonly SeasonForce[] }): ReactNode {
  const league = useLeague();
  const nameOf = useMemberName();
  const mine = forces.filter(({ memberId }) => league.actsFor(memberId));
  return (
    <SimpleGrid cols={{ base: 1, xs: mine.length > 1 ? 2 : 1 }} spacing="sm">
      {mine.length > 1 && (
        <NativeSelect
          styles={TOUCH}
          label="Force"
          value={own ?? ''}
          data={forceOptions(mine, nameOf)}
          onChange={(event) => onChange([event.currentTarget.value, opponent])}
        />
      )}
      <NativeSelect
        styles={TOUCH}
        label="Opponent"
        value={opponent ?? ''}
        data={forceOptions(opponentsOf(league, forces, own), nameOf)}
        onChange={(event) => onChange([own, event.currentTarget.value])}
      />
    </SimpleGrid>
  );
}

export function SizeField({ pack, value, onChange }: Field<string> & { pack: CrusadePack }): ReactNode {
  return (
    <Choices
      label="Battle size"
      options={pack.battleSizes.map(({ id, name }) => ({ id, name }))}
      value={[value]}
      onChange={([size = value]) => onChange(size)}
    />
  );
}

export function MissionField({ pack, value, onChange }: Field<string | undefined> & { pack: CrusadePack }): ReactNode {
  return (
    <NativeSelect
      styles={TOUCH}
      label="Mission"
      value={value ?? ''}
      data={[{ value: '', label: 'None chosen' }, ...pack.missions.map(({ id, name }) => ({ value: id, label: name }))]}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    />
  );
}

export function SkirmishField({ pack, value, onChange }: Field<boolean> & { pack: CrusadePack }): ReactNode {
  return (
    <Checkbox
      size="md"
      label={pack.policies.halfValueSkirmishes ? 'A skirmish, for half the XP and campaign points' : 'A skirmish'}
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}
