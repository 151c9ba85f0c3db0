import { Button, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { WRAPPING } from '../../ui/wrapping';

type Swappable = (forceId: string, label: string, player?: string) => ReactNode;

/** Buttons of which two are pressed in turn to make their forces change places. */
export function useSwapping(onSwap: (pair: [string, string]) => void, disabled?: boolean): Swappable {
  const [first, setFirst] = useState<string>();
  const press = (forceId: string): void => {
    setFirst(first ? undefined : forceId);
    if (first && first !== forceId) onSwap([first, forceId]);
  };
  return (forceId, label, player) => (
    <Button
      key={forceId}
      variant={first === forceId ? 'filled' : 'default'}
      aria-pressed={first === forceId}
      disabled={disabled}
      onClick={() => press(forceId)}
      {...WRAPPING}
    >
      <span>
        {label}
        {player && (
          <Text span display="block" size="xs">
            {player}
          </Text>
        )}
      </span>
    </Button>
  );
}
