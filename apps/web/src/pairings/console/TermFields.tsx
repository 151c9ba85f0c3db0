import { NativeSelect, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';
import type { Competition } from '../reads';

type Format = Competition['format'];
type Figure = 'moves' | 'reach' | 'challengesPerMonth' | 'challengeDays' | 'walkoverVp';

const FIGURES: readonly (readonly [Figure, label: string, Format?])[] = [
  ['moves', 'Forces that go up from a pod, and down', 'pods'],
  ['reach', 'Places up that a force can challenge', 'ladder'],
  ['challengesPerMonth', 'Challenges a month', 'ladder'],
  ['challengeDays', 'Days to play a challenge', 'ladder'],
  ['walkoverVp', 'VP for a bye or a win by forfeit'],
];

export function figureIn(text: (name: string) => string, name: string): number | undefined {
  return text(name) === '' ? undefined : Number(text(name));
}

export function termsIn(
  text: (name: string) => string,
  format: Format,
): Schemas['CompetitionChanges'] & { name: string } {
  return {
    name: text('name'),
    size: text('size') || undefined,
    atDeadline: text('atDeadline') === 'wait' ? 'wait' : 'forfeit',
    ...Object.fromEntries(FIGURES.map(([name]) => [name, figureIn(text, name)])),
    ...(format === 'swiss' && {
      avoid: (['club', 'alliance'] as const).filter((kind) => text('avoid').includes(kind)),
    }),
    ...(format === 'knockout' && { draws: text('draws') === 'replay' ? 'replay' : 'higher-seed' }),
  };
}

export function TermFields({ format, terms }: { format: Format; terms: Partial<Competition> }): ReactNode {
  const { data } = reads.useQuery('get', '/api/v1/leagues/{league}/rules', {
    params: { path: { league: useLeague().id } },
  });
  return (
    <>
      <TextInput name="name" label="Name" defaultValue={terms.name} maxLength={80} required />
      {format === 'swiss' && (
        <NativeSelect name="avoid" label="Keep apart, where possible" defaultValue={terms.avoid?.toSorted().join(' ')}>
          <option value="">Nobody</option>
          <option value="club">Players of the same club</option>
          <option value="alliance">Forces of the same alliance</option>
          <option value="alliance club">The same club or alliance</option>
        </NativeSelect>
      )}
      {format === 'knockout' && (
        <NativeSelect name="draws" label="After a draw" defaultValue={terms.draws}>
          <option value="higher-seed">The higher seed goes through</option>
          <option value="replay">They play again</option>
        </NativeSelect>
      )}
      <NativeSelect name="atDeadline" label="With no report by the deadline" defaultValue={terms.atDeadline}>
        <option value="forfeit">The fixture is forfeited</option>
        <option value="wait">An organiser decides</option>
      </NativeSelect>
      {data && (
        <NativeSelect
          name="size"
          label="A bye or a forfeit is worth a win at"
          defaultValue={terms.size}
          data={data.battleSizes.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      {FIGURES.filter(([, , only = format]) => only === format).map(([name, label]) => (
        <TextInput key={name} type="number" name={name} label={label} defaultValue={terms[name]} min={0} required />
      ))}
    </>
  );
}
