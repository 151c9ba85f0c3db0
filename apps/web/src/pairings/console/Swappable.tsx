import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';

type Swappable = (forceId: string, label: string) => ReactNode;

/** Buttons of which two are pressed in turn to make their forces change places. */
export function useSwapping(onSwap: (pair: [string, string]) => void, disabled?: boolean): Swappable {
  const [first, setFirst] = useState<string>();
  const press = (forceId: string): void => {
    setFirst(first ? undefined : forceId);
    if (first && first !== forceId) onSwap([first, forceId]);
  };
  return (forceId, label) => (
    <Button
      key={forceId}
      variant={first === forceId ? 'filled' : 'default'}
      aria-pressed={first === forceId}
      disabled={disabled}
      onClick={() => press(forceId)}
      maw="100%"
    >
      {label}
    </Button>
  );
}
