import { Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import {
  checkMayChoose,
  findEntry,
  findNamed,
  honourTable,
  isRefused,
  readDice,
  traitTablesFor,
  type UnitTable,
} from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useMemberName } from '../../league/league';
import { Form } from '../../ui/Form';
import { allTraits, describeModifications } from '../cards/honour-words';
import { useForce } from '../force';
import { DicePad, labelOf, PickOne, TOUCH, type Option } from './inputs';
import { honourOption, isOpen, weaponOptions, type HonourPick, type Picking } from './picking';
import { awaitsWitness, rollInWords, ROLLS, sendNonce, type Roll } from './rolls';

type Way = 'choose' | 'table' | 'platform';

/** A Battle Trait or Weapon Modifications: the honours that can be rolled for. */
export function TableHonour({
  kind,
  roll,
  ...picking
}: Picking & { kind: 'trait' | 'weapon'; roll: Roll | undefined }): ReactNode {
  const { pack } = useForce();
  const { card } = picking;
  const [setAside, setSetAside] = useState(false);
  const [pickedSubject, setSubject] = useState<string>();
  const [pickedWay, setWay] = useState<Way>();

  // Dice that Warledger rolled, or that somebody has witnessed, are never rolled again.
  const mayRoll = !roll?.commitment && !roll?.witness;
  const ways: Option<Way>[] = [
    ...(checkMayChoose(pack.policies.honourSelection, 'Honours')
      ? []
      : [{ value: 'choose', label: 'Choose' } as const]),
    ...(mayRoll
      ? ([
          { value: 'platform', label: 'Roll for me' },
          { value: 'table', label: 'I rolled at the table' },
        ] as const)
      : []),
  ];
  const way = pickedWay ?? ways[0]?.value;
  if (roll && (!way || (!setAside && (roll.on.weapon === undefined) === (kind === 'trait')))) {
    return (
      <>
        <UseRoll {...picking} roll={roll} />
        {way && (
          <Group>
            <Button variant="subtle" onClick={() => setSetAside(true)}>
              {mayRoll ? 'Start again' : 'Choose instead'}
            </Button>
          </Group>
        )}
      </>
    );
  }

  const subjects =
    kind === 'weapon'
      ? weaponOptions(card)
      : traitTablesFor(pack, card).map(({ id, name }) => ({ value: id, label: name }));
  const subject = pickedSubject ?? subjects.find(isOpen)?.value;
  if (subject === undefined) return <Text size="sm">{card.name} lists no weapon that can be modified.</Text>;
  const on = kind === 'weapon' ? { weapon: subject } : { table: subject };
  const table = honourTable(pack, card, on);
  return (
    <>
      <PickOne
        inRow
        label={kind === 'weapon' ? 'Weapon' : 'Table'}
        options={subjects}
        value={subject}
        onChange={setSubject}
      />
      <PickOne<Way> inRow label="How" options={ways} value={way} onChange={setWay} />
      {isRefused(table) ? (
        <Text size="sm">{table.refused.detail}.</Text>
      ) : way !== 'choose' ? (
        <MakeRoll key={`${subject} ${way}`} unitId={card.unitId} on={on} table={table} atTable={way === 'table'} />
      ) : kind === 'weapon' ? (
        <ChooseModifications {...picking} weapon={subject} together={table.together} />
      ) : (
        <KeepTrait key={subject} {...picking} traits={table.rows.map(({ name }) => name)} />
      )}
    </>
  );
}

function MakeRoll({
  unitId,
  on,
  table,
  atTable,
}: {
  unitId: string;
  on: Roll['on'];
  table: UnitTable;
  atTable: boolean;
}): ReactNode {
  const { path } = useForce();
  const [dice, setDice] = useState<number[]>([]);
  const roll = useChange(async () => {
    const { id } = await api.post(ROLLS, {
      params: { path },
      body: { unitId, ...on, dice: atTable ? dice : undefined },
    });
    if (!atTable && id) await sendNonce(path, id);
  });
  return (
    <Form
      action={atTable ? 'Record the dice' : 'Roll'}
      change={roll}
      disabled={atTable && isRefused(readDice(table, dice))}
      onSubmit={() => roll.mutate()}
    >
      {table.selection === 'roll-two-keep-one' && (
        <Text size="sm">In this league you roll two results and keep one.</Text>
      )}
      {atTable ? (
        <DicePad table={table} dice={dice} onChange={setDice} />
      ) : (
        <Text size="sm">Warledger rolls once, and keeps a proof that anyone can check.</Text>
      )}
    </Form>
  );
}

function UseRoll({ roll, ...picking }: Picking & { roll: Roll }): ReactNode {
  const { pack, path } = useForce();
  const nameOf = useMemberName();
  const finish = useChange(() => sendNonce(path, roll.rollId));
  const { results, rollId } = roll;
  if (!results) {
    return (
      <Form action="Finish the roll" change={finish} onSubmit={() => finish.mutate()}>
        <Text size="sm">A roll has been started for this honour.</Text>
      </Form>
    );
  }
  const waiting = awaitsWitness(pack, roll);
  const keeping = {
    ...picking,
    blocked: picking.blocked || waiting,
    take: (pick: HonourPick) => picking.take({ ...pick, rollId }),
  };
  return (
    <>
      <Text size="sm" role="status">
        <b>{rollInWords(pack, roll)}.</b> {roll.witness && `${nameOf(roll.witness)} saw it.`}
        {waiting && 'It counts once another member has opened this page and vouched for it.'}
      </Text>
      {roll.on.weapon === undefined ? (
        <KeepTrait {...keeping} traits={results.flat()} />
      ) : (
        <KeepModifications {...keeping} results={results} />
      )}
    </>
  );
}

function KeepTrait({ card, change, blocked, take, traits }: Picking & { traits: readonly string[] }): ReactNode {
  const view = useForce();
  const { pack } = view;
  const [trait, setTrait] = useState(traits.length === 1 ? traits[0] : undefined);
  const [veteranHonour, setVeteranHonour] = useState<string>();
  const ruleOf = (name = ''): ReturnType<typeof allTraits>[number] | undefined => findNamed(allTraits(pack), name);
  const brings = findEntry(pack.veteranPaths, ruleOf(trait)?.grantsHonourOfPath ?? '');
  return (
    <Form
      action="Take it"
      change={change}
      disabled={blocked || !trait || (brings && !veteranHonour)}
      onSubmit={() => take({ trait, veteranHonour: brings && veteranHonour })}
    >
      <PickOne
        label="Trait"
        value={trait}
        onChange={setTrait}
        options={traits.map((name) => honourOption(view, card, { category: 'trait', name }, ruleOf(name)?.summary))}
      />
      {brings && (
        <PickOne
          label="The honour that it brings"
          value={veteranHonour}
          onChange={setVeteranHonour}
          options={brings.honours.map(({ name, summary }) =>
            honourOption(view, card, { category: 'veteran', name, grantedBy: trait }, summary),
          )}
        />
      )}
    </Form>
  );
}

function KeepModifications({ change, blocked, take, results }: Picking & { results: string[][] }): ReactNode {
  const { pack } = useForce();
  const [kept, setKept] = useState(results.length === 1 ? '0' : undefined);
  return (
    <Form
      action="Take it"
      change={change}
      disabled={blocked || !kept}
      onSubmit={() => take({ modifications: results[Number(kept)] })}
    >
      <PickOne
        label="Modifications"
        value={kept}
        onChange={setKept}
        options={results.map((names, index) => ({
          value: String(index),
          label: names.join(' with '),
          summary: describeModifications(pack, names),
        }))}
      />
    </Form>
  );
}

function ChooseModifications({
  change,
  blocked,
  take,
  weapon,
  together,
}: Picking & { weapon: string; together: number }): ReactNode {
  const { pack } = useForce();
  const [modifications, setModifications] = useState<string[]>([]);
  return (
    <Form
      action="Take it"
      change={change}
      disabled={blocked || modifications.length !== together}
      onSubmit={() => take({ weapon, modifications })}
    >
      <Checkbox.Group label={`Pick ${together}`} value={modifications} onChange={setModifications}>
        <Stack gap={4}>
          {pack.weaponModifications.map(({ name, summary }) => (
            <Checkbox
              key={name}
              value={name}
              label={labelOf({ value: name, label: name, summary })}
              size="md"
              styles={TOUCH}
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </Form>
  );
}
