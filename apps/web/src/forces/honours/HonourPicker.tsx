import { Stack, Text } from '@mantine/core';
import {
  findEntry,
  findNamed,
  hasKeyword,
  honourCredit,
  honoursHeld,
  isRefused,
  traitTablesFor,
} from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { count } from '../../ui/words';
import { describeHonour } from '../cards/honour-words';
import { useForce, type Card } from '../force';
import { PickOne } from './inputs';
import { honourOption, isOpen, weaponOptions, type HonourPick, type Picking } from './picking';
import type { Roll } from './rolls';
import { TableHonour } from './TableHonour';

type Kind = 'trait' | 'weapon' | 'relic' | 'veteran';

interface PickerProps {
  readonly card: Card;
  /** The roll that the unit has yet to use. */
  readonly roll: Roll | undefined;
  readonly onTaken: (honour: string) => void;
}

export function HonourPicker({ card, roll, onTaken }: PickerProps): ReactNode {
  const { pack, path } = useForce();
  const [picked, setPicked] = useState<Kind>();
  const [replaces, setReplaces] = useState<string>();
  const change = useChange(
    (pick: HonourPick) =>
      api.post('/api/v1/leagues/{league}/cards/{forceId}/honours', {
        params: { path },
        body: { ...pick, unitId: card.unitId, replaces },
      }),
    (_, pick) =>
      onTaken(pick.trait ?? pick.relic ?? pick.veteranHonour ?? pick.modifications?.join(' and ') ?? 'an honour'),
  );

  const kinds = (
    [
      { value: 'trait', label: 'Battle Trait', offered: traitTablesFor(pack, card).length > 0 },
      { value: 'weapon', label: 'Weapon Modifications', offered: true },
      { value: 'relic', label: 'Crusade Relic', offered: hasKeyword(card, 'CHARACTER') },
      { value: 'veteran', label: 'Veteran honour', offered: true },
    ] as const
  ).filter(({ value, offered }) => offered && !isRefused(honourCredit(pack, card, value)));
  const kind = picked ?? (roll?.on.weapon === undefined ? kinds[0]?.value : 'weapon');

  const held = honoursHeld(card);
  const full = held.length >= card.honourLimit;
  const replaced = findNamed(held, replaces ?? '');
  const picking: Picking = {
    card: { ...card, honours: card.honours.filter((honour) => honour !== replaced) },
    change,
    blocked: full && !replaced,
    take: change.mutate,
  };
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        {[
          card.rank,
          `${card.xp} XP`,
          `${count(card.honoursToChoose, 'honour')} to choose`,
          ...card.bonusHonours.map(({ source }) => `one from ${source}`),
        ].join(' · ')}
      </Text>
      {full && (
        <PickOne
          label="Its card is full. Which honour does it give up?"
          value={replaces}
          onChange={setReplaces}
          options={held.map((honour) => ({ value: honour.name, label: describeHonour(pack, honour).name }))}
        />
      )}
      {kind === undefined ? (
        <Text size="sm">
          No honour of the kind that it has won is open to {card.name}. Check its keywords, or ask an organiser.
        </Text>
      ) : (
        <PickOne<Kind>
          inRow
          label="Kind of honour"
          options={kinds}
          value={kind}
          onChange={(next) => {
            change.reset();
            setPicked(next);
          }}
        />
      )}
      {(kind === 'trait' || kind === 'weapon') && (
        <TableHonour key={`${kind} ${roll?.rollId}`} {...picking} kind={kind} roll={roll} />
      )}
      {kind === 'relic' && <Relic {...picking} />}
      {kind === 'veteran' && <VeteranHonour {...picking} />}
    </Stack>
  );
}

function Relic({ card, change, blocked, take }: Picking): ReactNode {
  const view = useForce();
  const { relics, relicTiers } = view.pack;
  const [relic, setRelic] = useState<string>();
  const [weapon, setWeapon] = useState<string>();
  const needsWeapon = findNamed(relics, relic ?? '')?.upgradesWeapon === true;
  const options = relics.map(({ name, tier, summary = '' }) =>
    honourOption(view, card, { category: 'relic', name }, `${findEntry(relicTiers, tier)?.name ?? tier}. ${summary}`),
  );
  return (
    <Form
      action="Take it"
      change={change}
      disabled={blocked || !relic || (needsWeapon && !weapon)}
      onSubmit={() => take({ relic, weapon: needsWeapon ? weapon : undefined })}
    >
      <PickOne
        label="Relic"
        options={[...options.filter(isOpen), ...options.filter((option) => !isOpen(option))]}
        value={relic}
        onChange={setRelic}
      />
      {needsWeapon && (
        <PickOne
          label="Weapon that becomes the relic"
          options={weaponOptions(card)}
          value={weapon}
          onChange={setWeapon}
        />
      )}
    </Form>
  );
}

function VeteranHonour({ card, change, blocked, take }: Picking): ReactNode {
  const view = useForce();
  const [veteranHonour, setVeteranHonour] = useState<string>();
  const honours = findEntry(view.pack.veteranPaths, card.veteran?.path ?? '')?.honours ?? [];
  return (
    <Form
      action="Take it"
      change={change}
      disabled={blocked || !veteranHonour}
      onSubmit={() => take({ veteranHonour })}
    >
      <PickOne
        label="Honour of its path"
        value={veteranHonour}
        onChange={setVeteranHonour}
        options={honours.map(({ name, summary }) => honourOption(view, card, { category: 'veteran', name }, summary))}
      />
    </Form>
  );
}
