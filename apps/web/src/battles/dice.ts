import type { Schemas } from '@warledger/client';
import type { RollProof } from '@warledger/rules';
import { api } from '../api/api';

export type Purpose = Schemas['BattleDiceRequest']['purposes'][number];

export interface BattlePath {
  readonly league: string;
  readonly battleId: string;
}

/** Browsers keep `crypto.randomUUID` from plain HTTP, which is how a club's own network serves Warledger. */
export function randomToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** The nonce is drawn only once the platform has committed to its seed. */
export async function rollOnPlatform(path: BattlePath, forceId: string, purposes: Purpose[]): Promise<void> {
  const params = { path };
  const { commitment } = await api.post('/api/v1/leagues/{league}/battles/{battleId}/dice/commitments', {
    params,
    body: { forceId },
  });
  await api.post('/api/v1/leagues/{league}/battles/{battleId}/dice/rolls', {
    params,
    body: { forceId, commitment, nonce: randomToken(), purposes },
  });
}

/** Reads back what a proof was rolled for: `battle/mission`, or `battle/force/kind/…`. */
export function purposeOf({ purpose }: RollProof): Purpose {
  const [, , kind = 'mission', ...rest] = purpose.split('/');
  if (kind === 'agenda') return { for: kind, agenda: rest[0], unitId: rest[1], time: Number(rest[2]) };
  return { for: kind as Purpose['for'], unitId: rest[0] };
}
