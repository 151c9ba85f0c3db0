import { Alert } from '@mantine/core';
import type { Refused } from '@warledger/rules';
import type { ReactNode } from 'react';

/** What the rules would refuse, shown before anything is sent. */
export function Faults({ of }: { of: Iterable<Refused> }): ReactNode {
  const details = [...new Set([...of].map(({ refused }) => refused.detail))];
  if (details.length === 0) return null;
  return (
    <Alert color="red" role="status">
      {details.map((detail) => (
        <div key={detail}>{detail}</div>
      ))}
    </Alert>
  );
}
