import type { BattleScores, EventData } from '@warledger/contracts';
import type { Commit } from '@warledger/ledger';
import type { BattleInput } from '../battle/inputs';
import type { Battle, Happening } from '../battle/state';

type RuledSide = EventData<'RulingMade'>['sides'][number];

/** How a battle stands. It has `scores` once a result counts. */
export interface Standing {
  readonly voided: boolean;
  readonly sides: readonly RuledSide[];
  readonly scores?: BattleScores;
  readonly claimed?: BattleScores;
  readonly playedAt?: string;
}

/** What one ruling changes. */
export interface Edit {
  readonly verdict: EventData<'RulingMade'>['verdict'];
  readonly sides: readonly Omit<RuledSide, 'held'>[];
  readonly scores?: BattleScores;
  readonly at: string;
}

/** The ids of the rulings that a later one, itself in force, has reversed. */
export function reversedRulings(rulings: Battle['rulings']): Set<string> {
  const reversed = new Set<string>();
  for (const { rulingId, reverses } of rulings.toReversed()) {
    if (reverses && !reversed.has(rulingId)) reversed.add(reverses);
  }
  return reversed;
}

export function edited(standing: Standing, { verdict, sides, scores, at }: Edit): Standing {
  if (verdict === 'reversed') return standing;
  if (verdict === 'voided') return { ...standing, voided: true };
  const held = (forceId: string): boolean => standing.sides.some((side) => side.forceId === forceId && side.held);
  return {
    ...standing,
    voided: standing.voided && verdict === 'upheld',
    sides: [
      ...standing.sides.filter((side) => !sides.some(({ forceId }) => forceId === side.forceId)),
      ...sides.map(({ forceId, side }) => ({ forceId, side, held: held(forceId) })),
    ],
    scores: scores ?? standing.scores ?? standing.claimed,
    playedAt: standing.playedAt ?? at,
  };
}

function follow(standing: Standing, { type, data }: Happening): Standing {
  switch (type) {
    case 'ResultClaimed':
      return { ...standing, claimed: data.scores, playedAt: data.playedAt };
    case 'BattleConfirmed':
      return { ...standing, scores: standing.scores ?? data.result.sides, playedAt: data.result.playedAt };
    case 'SideFiled': {
      const { forceId, side, held } = data;
      if (standing.sides.some((each) => each.forceId === forceId)) return standing;
      return { ...standing, sides: [...standing.sides, { forceId, side, held }] };
    }
    default:
      return standing;
  }
}

/** Goes through what the players filed and what organisers ruled, leaving out the rulings that are reversed. */
export function standingAfter(
  history: readonly Commit<Happening, BattleInput>[],
  reversed: ReadonlySet<string>,
): Standing {
  let standing: Standing = { voided: false, sides: [] };
  for (const { input, events, at } of history) {
    standing = events.reduce(follow, standing);
    if (input.type !== 'MakeRuling' || reversed.has(input.data.rulingId)) continue;
    const { verdict, scores, filings } = input.data;
    const ruled = events.find((event) => event.type === 'RulingMade')?.data.sides ?? [];
    const sides = ruled.filter((side) => filings.some(({ forceId }) => forceId === side.forceId));
    standing = edited(standing, { verdict, sides, scores, at });
  }
  return standing;
}
