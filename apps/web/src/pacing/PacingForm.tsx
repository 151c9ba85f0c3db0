import { Checkbox, NativeSelect, SimpleGrid, Text, TextInput, type TextInputProps } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { Form } from '../ui/Form';
import { capitalised } from '../ui/words';

type Pacing = NonNullable<Schemas['SeasonPacing']['pacing']>;

const PERIODS = ['day', 'week', 'fortnight', 'month'] as const;

/** Canada writes days as the API does. */
const dayIn = (timeZone: string, time: Date): string => time.toLocaleDateString('en-CA', { timeZone });

function Count(props: TextInputProps): ReactNode {
  return <TextInput type="number" inputMode="numeric" min={1} placeholder="None" {...props} />;
}

export function PacingForm({ saved }: { saved: Pacing | undefined }): ReactNode {
  const { id: league, timeZone } = useLeague();
  const { seasonId, kind, openedAt } = useSeason();
  const [period, setPeriod] = useState(saved?.period ?? 'week');
  const [hasGrant, setHasGrant] = useState(saved?.lateJoiners !== undefined);
  const params = { path: { league, seasonId } };
  const change = useChange((body: Pacing) => api.put('/api/v1/leagues/{league}/pacing/{seasonId}', { params, body }));
  const startsOn = saved?.startsOn ?? dayIn(timeZone, new Date(openedAt));
  const save = (text: (name: string) => string): void => {
    const number = (name: string): number | undefined => (text(name) === '' ? undefined : Number(text(name)));
    const grant = { promotions: number('promotions') ?? 0, rp: number('rp'), supplyLimit: number('supplyLimit') };
    change.mutate({
      startsOn: text('startsOn') || startsOn,
      period,
      gamesPerPeriod: number('gamesPerPeriod'),
      maxGap: number('maxGap'),
      forcesPerPlayer: number('forcesPerPlayer'),
      leaveRp: number('leaveRp'),
      lateJoiners: hasGrant ? { from: text('from'), ...grant } : undefined,
    });
  };
  return (
    <div onChange={() => change.reset()}>
      <Form action="Save pacing" change={change} onSubmit={save}>
        {kind === 'crusade' && (
          <>
            <SimpleGrid cols={2} spacing="sm">
              <NativeSelect
                label="Period"
                value={period}
                data={PERIODS.map((value) => ({ value, label: capitalised(value) }))}
                onChange={(event) => setPeriod(PERIODS[event.currentTarget.selectedIndex] ?? period)}
              />
              <TextInput name="startsOn" label="Counted from" type="date" required defaultValue={startsOn} />
            </SimpleGrid>
            <Count
              name="gamesPerPeriod"
              label={`Rewarded games a ${period}`}
              description="For each player. Unused ones keep. An extra game counts in the standings, but brings no XP, RP or scars."
              placeholder="No limit"
              max={100}
              defaultValue={saved?.gamesPerPeriod}
            />
            <Count
              name="maxGap"
              label="Widest Crusade point gap"
              description="The stronger army must leave units at home to fit."
              placeholder="No limit"
              min={0}
              max={1000}
              defaultValue={saved?.maxGap}
            />
            <Count
              name="leaveRp"
              label={`RP for each ${period} on leave`}
              description="A force on leave cannot be attacked, challenged or paired."
              max={100}
              defaultValue={saved?.leaveRp}
            />
          </>
        )}
        <Count
          name="forcesPerPlayer"
          label="Forces for each player"
          description="Dropped forces do not count. Nobody loses a force that they have."
          placeholder="No limit"
          max={20}
          defaultValue={saved?.forcesPerPlayer}
        />
        {kind === 'crusade' && (
          <Checkbox
            label="Give late joiners a grant"
            description="Each such force takes it once, from its own page."
            checked={hasGrant}
            onChange={(event) => setHasGrant(event.currentTarget.checked)}
          />
        )}
        {hasGrant && <GrantFields saved={saved?.lateJoiners ?? { from: dayIn(timeZone, new Date()), promotions: 3 }} />}
        {change.isSuccess && <Text role="status">Saved.</Text>}
      </Form>
    </div>
  );
}

function GrantFields({ saved }: { saved: NonNullable<Pacing['lateJoiners']> }): ReactNode {
  return (
    <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'end' }}>
      <TextInput name="from" label="For forces started from" type="date" required defaultValue={saved.from} />
      <Count name="promotions" label="Units promoted a rank" min={0} max={50} defaultValue={saved.promotions} />
      <Count name="rp" label="Extra RP" max={100} defaultValue={saved.rp} />
      <Count name="supplyLimit" label="Extra supply" max={100_000} defaultValue={saved.supplyLimit} />
    </SimpleGrid>
  );
}
