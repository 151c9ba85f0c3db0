import { Badge } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { ShownOnce } from '../../ui/ShownOnce';

export type Webhook = Schemas['Webhook'];

/** Deliveries are no events, so the league's stream does not tell of them. */
export const WATCHING = { refetchInterval: 3_000 };

const STATES = {
  pending: ['Starting', 'gray'],
  active: ['Active', 'green'],
  retrying: ['Retrying', 'yellow'],
  stopped: ['Stopped', 'red'],
} as const;

export function State({ hook: { state, stopped } }: { hook: Webhook }): ReactNode {
  const [label, color] = stopped === 'paused' ? ['Paused', 'gray'] : STATES[state];
  return (
    <Badge variant="dot" color={color}>
      {label}
    </Badge>
  );
}

export function Secret({ secret }: { secret: string }): ReactNode {
  return <ShownOnce what="the signing secret" secret={secret} />;
}

export function progressOf({ behind }: Webhook): string {
  return behind === 0 ? 'Up to date' : `${behind} ${behind === 1 ? 'event' : 'events'} behind`;
}
