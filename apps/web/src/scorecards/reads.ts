import { keepPreviousData, useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { useParams } from 'react-router';
import { api, queries, reads } from '../api/api';
import type { BattlePath } from '../battles/dice';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';

export type Card = Schemas['Scorecard'];
export type CardSide = Schemas['ScorecardSide'];
export type Question = Schemas['ScorecardQuestion'];
export type Options = Schemas['ScorecardChoices'];
export type Step = Schemas['ScorecardStep']['step'];
export type Line = CardSide['lines'][number];
export type Answer = Question['answers'][number]['value'];
export type Side = 0 | 1;

export const SIDES: readonly Side[] = [0, 1];
export const other = (side: Side): Side => (side === 0 ? 1 : 0);
export const nameOf = (card: Card, side: Side | undefined): string => card.sides[side ?? 0]?.name ?? '';

export function usePath(): BattlePath {
  return { league: useLeague().id, battleId: useParams().battleId ?? '' };
}

export function useStatus(): UseQueryResult<{ status: Card['status'] | 'none' }, unknown> {
  const params = { path: usePath(), query: { at: useMoment() } };
  const options = { placeholderData: keepPreviousData };
  return reads.useQuery('get', '/api/v1/leagues/{league}/scorecards/{battleId}/status', { params }, options);
}

export function useCard(page?: number): UseQueryResult<Card, unknown> {
  const params = { path: usePath(), query: { at: useMoment(), page } };
  const options = { placeholderData: keepPreviousData };
  return reads.useQuery('get', '/api/v1/leagues/{league}/scorecards/{battleId}', { params }, options);
}

export type Stepping = UseMutationResult<unknown, Error, Step & { fielded?: string[] }>;

/** A phone sends its steps one at a time, in the order tapped, so that quick taps never overtake each other. */
export function useStep(onDone?: () => void): Stepping {
  const path = usePath();
  return useMutation({
    scope: { id: path.battleId },
    mutationFn: ({ fielded, ...step }) =>
      api.post('/api/v1/leagues/{league}/scorecards/{battleId}/steps', { params: { path }, body: { step, fielded } }),
    // A refusal often means that the other phone got there first.
    onSettled: () => queries.invalidateQueries(),
    onSuccess: onDone,
  });
}

/** The sides whose choices the reader makes: their own and any guest's or, for an organiser who did not play, both. */
export function useMine(card: Card): Side[] {
  const { isOrganiser } = useLeague();
  const own = SIDES.filter((side) => card.sides[side]?.yours);
  if (useMoment() !== undefined || (card.status === 'reopened' && !isOrganiser)) return [];
  if (isOrganiser && (own.length === 0 || card.status === 'reopened')) return [...SIDES];
  return own.length > 0 ? SIDES.filter((side) => own.includes(side) || card.sides[side]?.guest) : [];
}
