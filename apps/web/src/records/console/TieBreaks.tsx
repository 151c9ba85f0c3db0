import { ActionIcon, NativeSelect, Switch, Text } from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { IconArrowDown, IconArrowUp, IconX } from '@tabler/icons-react';
import type { Schemas } from '@warledger/client';
import { TIE_BREAK_NAMES, TIE_BREAKS, type TieBreak } from '@warledger/rules/scoring/tie-breaks';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Line } from '../../console/Line';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { capitalised } from '../../ui/words';
import { Bands } from './Bands';

const MEANINGS: Record<TieBreak, string> = {
  campaignPoints: 'By battle size and outcome',
  record: 'Wins, and a half for each draw',
  wins: 'Wins alone',
  opponentsRecord: 'The mean record of those it has met',
  vp: 'All the victory points that it scored',
  vpDifference: 'VP scored, less VP conceded',
  twentyNil: 'Its share of 20 in each game, by the margin',
  headToHead: 'Wins against the others who are still level',
};

const textOf = ({ tieBreaks, bands }: Pick<Schemas['TieBreaks'], 'tieBreaks' | 'bands'>): string =>
  JSON.stringify([tieBreaks, bands?.map(({ minDifference, higher, lower }) => [minDifference, higher, lower])]);

export function TieBreaks({ current }: { current: Schemas['TieBreaks'] }): ReactNode {
  const path = { league: useLeague().id };
  const [tieBreaks, list] = useListState<TieBreak>(current.tieBreaks);
  const [bands, setBands] = useState(current.bands);
  const save = useChange(() =>
    api.put('/api/v1/leagues/{league}/standings/tie-breaks', {
      params: { path },
      body: { seasonId: current.seasonId, tieBreaks, bands },
    }),
  );
  const saved = textOf({ tieBreaks, bands }) === textOf(current);
  const unused = TIE_BREAKS.filter((each) => !tieBreaks.includes(each));
  return (
    <Section title="Tie-breaks">
      <Form action="Save the ranking" change={save} onSubmit={() => save.mutate()} disabled={saved}>
        <Text size="sm">The first ranks the table. Each of the others parts the forces that are still level.</Text>
        <Rows>
          {tieBreaks.map((each, from) => {
            const name = TIE_BREAK_NAMES[each];
            const steps = [
              [`Move ${name} up`, IconArrowUp, from === 0, () => list.reorder({ from, to: from - 1 })],
              [
                `Move ${name} down`,
                IconArrowDown,
                from === tieBreaks.length - 1,
                () => list.reorder({ from, to: from + 1 }),
              ],
              [`Remove ${name}`, IconX, tieBreaks.length === 1, () => list.remove(from)],
            ] as const;
            return (
              <Line key={each} title={`${from + 1}. ${capitalised(name)}`} detail={MEANINGS[each]}>
                {steps.map(([label, Icon, disabled, onClick]) => (
                  <ActionIcon key={label} aria-label={label} variant="default" size="lg" {...{ disabled, onClick }}>
                    <Icon size={16} aria-hidden />
                  </ActionIcon>
                ))}
              </Line>
            );
          })}
        </Rows>
        {unused.length > 0 && (
          <NativeSelect
            aria-label="Add a tie-break"
            value=""
            data={[
              { value: '', label: 'Add a tie-break' },
              ...unused.map((value) => ({ value, label: capitalised(TIE_BREAK_NAMES[value]) })),
            ]}
            onChange={({ currentTarget }) => list.append(currentTarget.value as TieBreak)}
          />
        )}
        <Switch
          label="This season has its own 20-0 bands"
          description="They score all of its games, those already played too."
          checked={bands !== undefined}
          onChange={({ currentTarget }) => setBands(currentTarget.checked ? current.leagueBands : undefined)}
        />
        {bands && <Bands bands={bands} onChange={setBands} />}
        {saved && save.isSuccess && <Text role="status">Saved. The table is ranked anew.</Text>}
      </Form>
    </Section>
  );
}
