import { Stack, Text } from '@mantine/core';
import type { RollTrace } from '@warledger/rules/battle-log';
import { tellRoll, tellStep, type Step, type TracedRoll } from '@warledger/rules/combat';
import type { ReactNode } from 'react';
import classes from './log.module.css';

/** A failure is struck through and a critical filled, so that colour is not the only sign. */
export function DieRoll({ kind, roll }: { kind: Step['kind']; roll: TracedRoll }): ReactNode {
  return (
    <span className={classes.die} data-result={roll.result} role="img" aria-label={tellRoll(kind, roll)}>
      {roll.first && <small>{roll.first.join('+')}→</small>}
      {roll.dice.join('+')}
    </span>
  );
}

export function Trace({
  roll: { trace, notes, title },
}: {
  roll: Pick<RollTrace, 'trace' | 'notes' | 'title'>;
}): ReactNode {
  return (
    <Stack gap={6}>
      {notes.length > 0 && (
        <Text size="sm" c="dimmed">
          {notes.join(' ')}
        </Text>
      )}
      {trace.map((step, index) => (
        <div key={index}>
          {step.source !== title && (
            <Text size="sm" fw={step.kind === 'loss' ? 600 : 400}>
              {tellStep({ ...step, rolls: [] })}
            </Text>
          )}
          <div className={classes.dice}>
            {step.rolls.map((roll, place) => (
              <DieRoll key={place} kind={step.kind} roll={roll} />
            ))}
          </div>
        </div>
      ))}
    </Stack>
  );
}
