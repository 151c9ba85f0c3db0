import { Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import {
  checkMayChoose,
  checkNewScar,
  honoursHeld,
  isRefused,
  readDice,
  scarTable,
  setbackOptions,
} from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { useForce, type Card } from '../force';
import { DicePad, PickOne, type Option } from './inputs';

type Way = 'choose' | 'roll' | 'blow';

/** A correction has ruled out the scar or lost honour first picked for a failed test. */
export function SettleSetback({ card }: { card: Card }): ReactNode {
  const { pack, path } = useForce();
  const open = setbackOptions(pack, card);
  const ways = (
    [
      {
        value: 'choose',
        label: 'Choose a Battle Scar',
        offered: open.scar && !checkMayChoose(pack.policies.scarSelection, 'Scars'),
      },
      { value: 'roll', label: 'Roll for a Battle Scar', offered: open.scar },
      { value: 'blow', label: 'Lose an honour', offered: open.devastatingBlow },
    ] as const
  ).filter(({ offered }) => offered);
  const [way, setWay] = useState<Way | undefined>(ways[0]?.value);
  const [dice, setDice] = useState<number[]>([]);
  const [picked, setPicked] = useState<string>();
  const settle = useChange((body: Schemas['SetbackChoice']) =>
    api.post('/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/setbacks', {
      params: { path: { ...path, unitId: card.unitId } },
      body,
    }),
  );

  const table = scarTable(pack, card);
  const read = readDice(table, dice);
  const scars = pack.scars.filter(
    ({ name }) => way === 'choose' || (!isRefused(read) && read.results.flat().includes(name)),
  );
  const options: Option[] =
    way === 'blow'
      ? honoursHeld(card).map(({ name }) => ({ value: name, label: name }))
      : scars.map(({ name, summary }) => ({
          value: name,
          label: name,
          summary,
          closed: checkNewScar(pack, card, name)?.refused.detail,
        }));
  const name = (options.length === 1 ? options[0] : options.find(({ value }) => value === picked))?.value;
  const choice = way === 'blow' ? { loseHonour: name } : { scar: name, scarDice: way === 'roll' ? dice : undefined };
  return (
    <Form
      action="Settle it"
      change={settle}
      danger={!way}
      disabled={way && !name}
      onSubmit={() => settle.mutate(choice)}
    >
      {way ? (
        <PickOne<Way> inRow label="What it suffers" options={ways} value={way} onChange={setWay} />
      ) : (
        <Text size="sm">
          {card.name} can take no more scars and has no honour to lose, so it will be lost for good.
        </Text>
      )}
      {way === 'roll' && <DicePad table={table} dice={dice} onChange={setDice} />}
      {options.length > 0 && (
        <PickOne
          label={way === 'blow' ? 'Honour' : 'Battle Scar'}
          options={options}
          value={name}
          onChange={setPicked}
        />
      )}
    </Form>
  );
}
