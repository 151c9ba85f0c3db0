import { Badge, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import { ADJUSTABLE, leadingFigure, TIE_BREAK_NAMES } from '@warledger/rules/scoring/tie-breaks';
import type { Adjustable, TieBreak } from '@warledger/rules/scoring/tie-breaks';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { usePages } from '../../api/pages';
import { ConfirmButton } from '../../console/ConfirmButton';
import { ForceSelect } from '../../console/ForceSelect';
import { Line } from '../../console/Line';
import { useForces } from '../../console/lists';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { Rows } from '../../ui/Rows';
import { Loaded } from '../../ui/states';
import { When } from '../../ui/When';
import { capitalised, signed } from '../../ui/words';

interface AdjustmentsProps {
  readonly season: string;
  readonly tieBreaks: readonly TieBreak[];
}

export function Adjustments({ season, tieBreaks }: AdjustmentsProps): ReactNode {
  const league = useLeague().id;
  const pages = usePages(['adjustments', league, season], async (before: number | undefined) => {
    const params = { path: { league }, query: { season, before } };
    const { adjustments, next } = await api.get('/api/v1/leagues/{league}/standings/adjustments', { params });
    return [adjustments, next];
  });
  const retract = (adjustmentId: string): Promise<unknown> =>
    api.delete('/api/v1/leagues/{league}/standings/adjustments/{adjustmentId}', {
      params: { path: { league, adjustmentId } },
    });
  const give = (
    <DialogButton label="Give points" title="Give a bonus or a penalty">
      {(close) => <Give season={season} tieBreaks={tieBreaks} onDone={close} />}
    </DialogButton>
  );
  return (
    <Section title="Bonuses and penalties" actions={give}>
      <Paged pages={pages} empty="None yet. They move the table, and leave every game's score alone.">
        {(all) => (
          <Rows>
            {all.map(({ adjustmentId, name, amount, figure, reason, at, retracted }) => (
              <Line
                key={adjustmentId}
                title={`${name}: ${signed(amount)} on ${TIE_BREAK_NAMES[figure]}`}
                detail={
                  <>
                    {reason} · <When at={at} dayOnly />
                  </>
                }
              >
                {retracted ? (
                  <Badge variant="default">Taken back</Badge>
                ) : (
                  <ConfirmButton label="Take back" title="Take it back" size="xs" send={() => retract(adjustmentId)}>
                    The {amount < 0 ? 'penalty' : 'bonus'} of {name} stops counting, and stays in the history.
                  </ConfirmButton>
                )}
              </Line>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function Give({ season, tieBreaks, onDone }: AdjustmentsProps & { onDone: () => void }): ReactNode {
  const path = { league: useLeague().id };
  const forces = useForces(season);
  const give = useChange(
    (text: (name: string) => string) =>
      api.post('/api/v1/leagues/{league}/standings/adjustments', {
        params: { path },
        body: {
          forceId: text('forceId'),
          amount: Number(text('kind')) * Number(text('points')),
          figure: text('figure') as Adjustable,
          reason: text('reason'),
        },
      }),
    onDone,
  );
  return (
    <Form action="Give it" change={give} onSubmit={(text) => give.mutate(text)}>
      <Loaded query={forces}>{(all) => <ForceSelect name="forceId" forces={all} />}</Loaded>
      <SimpleGrid cols={2}>
        <NativeSelect name="kind" label="Kind">
          <option value="1">Bonus</option>
          <option value="-1">Penalty</option>
        </NativeSelect>
        <NumberInput
          name="points"
          label="Points"
          defaultValue={1}
          min={1}
          max={1000}
          allowDecimal={false}
          hideControls
          required
        />
      </SimpleGrid>
      <NativeSelect
        name="figure"
        label="Counts on"
        defaultValue={leadingFigure(tieBreaks)}
        data={ADJUSTABLE.map((value) => ({ value, label: capitalised(TIE_BREAK_NAMES[value]) }))}
      />
      <TextInput
        name="reason"
        label="Reason"
        description="All who can see the table can read it."
        maxLength={500}
        required
      />
    </Form>
  );
}
