import type { UseQueryResult } from '@tanstack/react-query';
import type { Answer } from '@warledger/client';
import { findEntry, type CrusadePack } from '@warledger/rules';
import { api, reads } from '../../api/api';
import { useForce, type ForceInView } from '../force';

export const ROLLS = '/api/v1/leagues/{league}/cards/{forceId}/rolls';

type Rolls = Answer<'get', typeof ROLLS>;
export type Roll = Rolls['rolls'][number];

export function useRolls(): UseQueryResult<Rolls, unknown> {
  const { path, at } = useForce();
  return reads.useQuery('get', ROLLS, { params: { path, query: { at } } });
}

export function awaitsWitness(pack: CrusadePack, { open, commitment, witness }: Roll): boolean {
  return pack.policies.witnessedRolls && open && !commitment && !witness;
}

/** The nonce is drawn here, after the platform has committed, so that neither side picks the result. */
export function sendNonce(path: ForceInView['path'], rollId: string): Promise<unknown> {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return api.post(`${ROLLS}/{rollId}/nonce`, { params: { path: { ...path, rollId } }, body: { nonce } });
}

export function rollInWords(pack: CrusadePack, { on, dice = [], commitment }: Roll): string {
  const subject = on.weapon
    ? `for the ${on.weapon}`
    : `on ${findEntry(pack.traitTables, on.table ?? '')?.name ?? 'a table'}`;
  return `${commitment ? 'Warledger rolled' : 'Rolled at the table:'} ${dice.map(({ value }) => value).join(', ')} ${subject}`;
}
