import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';

/** Only a picture: put the figures beside it. */
export function SupplyBar({ used, limit }: { used: number; limit: number }): ReactNode {
  const share = Math.min(100, (100 * used) / Math.max(limit, 1));
  return <Progress aria-hidden value={share} color={used > limit ? 'red' : undefined} />;
}
