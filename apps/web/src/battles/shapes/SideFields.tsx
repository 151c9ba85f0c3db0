import { Button, CloseButton, Fieldset, Group, NativeSelect, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMemberName } from '../../league/league';
import type { SeasonForce } from '../reads';
import { forceOptions, TOUCH } from '../Terms';

/** One place in a side: a force of the league, a guest, or nobody yet. */
export interface Place {
  readonly forceId?: string;
  readonly guest?: { readonly name: string; readonly faction: string };
}

const GUEST = 'guest';

interface SideFieldsProps {
  readonly number: number;
  readonly forces: readonly SeasonForce[];
  /** The forces that have a place already, on any side. */
  readonly taken: readonly (string | undefined)[];
  readonly value: readonly Place[];
  /** With no place left, the side goes. */
  readonly onChange: (value: Place[]) => void;
  readonly canGo: boolean;
  readonly hasRoom: boolean;
}

export function SideFields({ number, forces, taken, value, onChange, canGo, hasRoom }: SideFieldsProps): ReactNode {
  const nameOf = useMemberName();
  return (
    <Fieldset legend={`Side ${number}`} p="sm" miw={0}>
      <Stack gap="xs">
        {value.map(({ forceId, guest }, index) => {
          const put = (place: Place): void => onChange(value.with(index, place));
          const label = index === 0 ? 'Force' : `Ally ${index}`;
          const free = forces.filter((force) => force.forceId === forceId || !taken.includes(force.forceId));
          return (
            <Stack key={index} gap={6}>
              <Group gap={4} wrap="nowrap" align="end">
                <NativeSelect
                  flex={1}
                  styles={TOUCH}
                  label={label}
                  value={guest ? GUEST : (forceId ?? '')}
                  data={[...forceOptions(free, nameOf), { value: GUEST, label: 'A guest, with no account' }]}
                  onChange={({ currentTarget: { value: chosen } }) =>
                    put(chosen === GUEST ? { guest: { name: '', faction: '' } } : { forceId: chosen })
                  }
                />
                {(canGo || value.length > 1) && (
                  <CloseButton
                    size={44}
                    iconSize={20}
                    aria-label={`Remove ${label}`}
                    onClick={() => onChange(value.toSpliced(index, 1))}
                  />
                )}
              </Group>
              {guest && (
                <Group grow gap="xs">
                  {(['name', 'faction'] as const).map((field) => (
                    <TextInput
                      key={field}
                      styles={TOUCH}
                      label={`Guest's ${field}`}
                      required
                      maxLength={80}
                      value={guest[field]}
                      onChange={(event) => put({ guest: { ...guest, [field]: event.currentTarget.value } })}
                    />
                  ))}
                </Group>
              )}
            </Stack>
          );
        })}
        <Group>
          <Button variant="subtle" h={44} px="xs" disabled={!hasRoom} onClick={() => onChange([...value, {}])}>
            Add an ally
          </Button>
        </Group>
      </Stack>
    </Fieldset>
  );
}
