import type { UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { findEntry, type CrusadePack } from '@warledger/rules';
import { reads } from '../api/api';
import { useLeague } from '../league/league';

/** The rules that a battle was opened under or, with no battle, today's. */
export function usePackOf(battle?: Schemas['Battle']): UseQueryResult<Schemas['CrusadePack'], unknown> {
  const { id: league, rules } = useLeague();
  const query = { version: (battle?.rules ?? rules).houseRules };
  return reads.useQuery('get', '/api/v1/leagues/{league}/rules', { params: { path: { league }, query } });
}

export function nameIn(entries: readonly { id: string; name: string }[], id: string): string {
  return findEntry(entries, id)?.name ?? id;
}

/** "Strike Force · Spore Fall · Skirmish". */
export function termsInWords(pack: CrusadePack, { size, mission, skirmish }: Schemas['BattleSummary']): string {
  const words = [nameIn(pack.battleSizes, size), mission && nameIn(pack.missions, mission), skirmish && 'Skirmish'];
  return words.filter(Boolean).join(' · ');
}
