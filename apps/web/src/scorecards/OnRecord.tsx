import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBattle, type Battle } from '../battles/reads';
import { useMoment } from '../history/moment';
import type { Card } from './reads';

const STRUCK: Partial<Record<Battle['status'], string>> = {
  voided: 'An organiser voided this battle, so this scorecard counts for nothing.',
  'called-off': 'This battle was called off, so this scorecard counts for nothing.',
};

export const isStruck = (battle: Battle | undefined): boolean => battle !== undefined && battle.status in STRUCK;

/** The battle's scores, if they are not what the scorecard gave. */
export function otherScores({ sides, proposed }: Card, { forces, guests = [] }: Battle): number[] | undefined {
  const known = new Map([
    ...forces.map(({ forceId, vp }) => [forceId, vp] as const),
    ...guests.map(({ guestId, vp }) => [guestId, vp] as const),
  ]);
  const scores = sides.flatMap(({ forceIds: [first = ''] }) => known.get(first) ?? []);
  const same = proposed?.every(({ forceId, vp }) => known.get(forceId) === vp);
  return scores.length === 0 || same ? undefined : scores;
}

/** Says so when the battle's record has overtaken its scorecard. */
export function OnRecord({ card }: { card: Card }): ReactNode {
  const { data: battle } = useBattle(card.battleId);
  if (useMoment() !== undefined || !battle) return null;
  const scores = otherScores(card, battle);
  const standing =
    card.status === 'open'
      ? 'Closing this scorecard with another score contests it.'
      : 'That is the score that counts.';
  const words = STRUCK[battle.status] ?? (scores && `The battle is on record as ${scores.join(' to ')}. ${standing}`);
  return (
    words && (
      <Alert color="brass" role="note">
        {words}
      </Alert>
    )
  );
}
