import { Button, Group, Stack, Text } from '@mantine/core';
import { findNamed, honoursHeld, includesName, isRefused, readDice, scarTable, setbackOptions } from '@warledger/rules';
import type { Card, FiledUnit, Setback as Choice } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Choices } from '../controls/Choices';
import { DieFaces, Rolled } from '../controls/Dice';
import { Fold } from '../controls/Fold';
import { RollButton } from './Rolling';
import { NO_SETBACK, stands, withUnit, type Editing } from './side';

interface SetbackProps {
  readonly editing: Editing;
  readonly unit: FiledUnit;
  readonly card: Card;
}

const byName = <Entry extends { name: string }>(entry: Entry): Entry & { id: string } => ({ ...entry, id: entry.name });

/** What a failed test costs: a scar, chosen or rolled as the league plays it, or an honour. */
export function Setback({ editing, unit, card }: SetbackProps): ReactNode {
  const { pack, value, onChange } = editing;
  const open = setbackOptions(pack, card);
  const choose = (choice: Choice): void => onChange(withUnit(value, unit.unitId, { ...NO_SETBACK, ...choice }));
  if (!open.scar && !open.devastatingBlow) {
    return <Text size="sm">It can take no more scars and has no honour to lose, so it is lost for good.</Text>;
  }
  const mayChoose = pack.policies.scarSelection === 'choose';
  const rolling = <ScarRoll editing={editing} unit={unit} card={card} choose={choose} />;
  return (
    <Stack gap="xs">
      {open.scar && mayChoose && !unit.scarDice && (
        <Choices
          label={`Battle Scar for ${card.name}`}
          options={pack.scars.filter(({ name }) => !includesName(card.scars, name)).map(byName)}
          value={[unit.scar]}
          onChange={([scar]) => choose({ scar })}
        />
      )}
      {open.scar && !mayChoose && rolling}
      {open.scar && mayChoose && (
        <Fold inner title="Roll for the scar instead" startsOpen={unit.scarDice !== undefined}>
          {rolling}
        </Fold>
      )}
      {open.devastatingBlow && !stands(editing, unit.scarDice?.[0]) && (
        <Choices
          label={`${open.scar ? 'Or an' : 'An'} honour that ${card.name} loses to a Devastating Blow`}
          options={honoursHeld(card).map(byName)}
          value={[unit.loseHonour]}
          onChange={([loseHonour]) => choose({ loseHonour })}
        />
      )}
    </Stack>
  );
}

function ScarRoll({ editing, unit, card, choose }: SetbackProps & { choose: (choice: Choice) => void }): ReactNode {
  const { pack, dice } = editing;
  const { unitId, name, scarDice = [] } = unit;
  const roll = readDice(
    scarTable(pack, card),
    scarDice.map((die) => die.value),
  );
  const results = isRefused(roll) ? [] : roll.results.flat().flatMap((scar) => findNamed(pack.scars, scar) ?? []);
  return (
    <Stack gap={6}>
      {scarDice.length > 0 && (
        <Group justify="space-between">
          <Rolled dice={scarDice} />
          {!stands(editing, scarDice[0]) && (
            <Button variant="subtle" h={44} onClick={() => choose({})}>
              Clear these dice
            </Button>
          )}
        </Group>
      )}
      {isRefused(roll) ? (
        <>
          <Text size="sm">{scarDice.length > 0 ? roll.refused.detail : 'Roll for its Battle Scar.'}</Text>
          <DieFaces label={`Scar die of ${name}`} onChange={(die) => choose({ scarDice: [...scarDice, die] })} />
          <RollButton dice={dice} purposes={scarDice.length > 0 ? [] : [{ for: 'scar', unitId }]}>
            Roll the scar for me
          </RollButton>
        </>
      ) : (
        <Choices
          label={results.length > 1 ? `The scar that ${name} keeps` : `The scar that ${name} gains`}
          options={results.map(byName)}
          value={[unit.scar]}
          onChange={([scar]) => choose({ scarDice, scar })}
        />
      )}
    </Stack>
  );
}
