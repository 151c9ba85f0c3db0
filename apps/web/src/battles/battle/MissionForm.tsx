import { Divider, Stack, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { rollOnPlatform } from '../dice';
import { MissionField } from '../Terms';
import { Action } from './Action';
import type { BattleInView } from './view';

export function MissionForm({ view, onDone }: { view: BattleInView; onDone: () => void }): ReactNode {
  const { battle, pack, params, mine } = view;
  const [mission, setMission] = useState(battle.mission);
  const set = (body: Schemas['MissionChoice']): Promise<unknown> =>
    api.put('/api/v1/leagues/{league}/battles/{battleId}/mission', { params, body });
  const agree = useChange(set, onDone);
  const type = useChange(set, onDone);
  return (
    <Stack>
      <Form action="Agree on it" change={agree} disabled={!mission} onSubmit={() => agree.mutate({ mission })}>
        <MissionField pack={pack} value={mission} onChange={setMission} />
      </Form>
      <Divider label="Or roll. A rolled mission stands" />
      <Action
        variant="light"
        send={() => rollOnPlatform(params.path, mine[0]?.forceId ?? '', [{ for: 'mission' }])}
        onDone={onDone}
      >
        Roll the mission for me
      </Action>
      <Form
        action="Use these dice"
        change={type}
        onSubmit={(text) => type.mutate({ dice: text('dice').match(/\d/g)?.map(Number) })}
      >
        <TextInput
          name="dice"
          label="Dice rolled at the table"
          description="In order. Where there are several tables, the first die picks one."
          inputMode="numeric"
          pattern=" *([1-6][ ,]*)+"
          title="Numbers from 1 to 6"
          maxLength={40}
          required
        />
      </Form>
    </Stack>
  );
}
