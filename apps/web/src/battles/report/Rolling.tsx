import { Button, Stack, Text } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import type { Die } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Refusal } from '../../ui/states';
import { DieFaces, Rolled } from '../controls/Dice';
import type { Purpose } from '../dice';
import { stands, type Editing, type PlatformDice } from './side';

interface RollButtonProps {
  readonly dice: PlatformDice | undefined;
  readonly purposes: Purpose[];
  readonly children: ReactNode;
}

export function RollButton({ dice, purposes, children }: RollButtonProps): ReactNode {
  if (!dice || purposes.length === 0) return null;
  const mine = JSON.stringify(dice.asked[0]) === JSON.stringify(purposes[0]);
  return (
    <>
      <Button
        h={44}
        variant="light"
        leftSection={<IconDice5 aria-hidden />}
        loading={mine && dice.isPending}
        disabled={!mine && dice.isPending}
        onClick={() => dice.roll(purposes)}
      >
        {children}
      </Button>
      {mine && <Refusal error={dice.error} />}
    </>
  );
}

interface OneDieProps {
  readonly editing: Editing;
  readonly label: string;
  readonly purpose: Purpose;
  readonly value: Die | undefined;
  readonly onChange: (die: Die) => void;
}

/** A die that is typed, or rolled by the platform. */
export function OneDie({ editing, label, purpose, value, onChange }: OneDieProps): ReactNode {
  return (
    <Stack gap={6}>
      <Text size="sm" fw={500}>
        {label}
      </Text>
      {stands(editing, value) ? (
        <Rolled dice={[value]} />
      ) : (
        <>
          <DieFaces label={label} value={value} onChange={onChange} />
          <RollButton dice={editing.dice} purposes={value ? [] : [purpose]}>
            Roll it for me
          </RollButton>
        </>
      )}
    </Stack>
  );
}
