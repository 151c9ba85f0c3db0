import type { BattleScores, EventData } from '@warledger/contracts';
import type { Commit } from '@warledger/ledger';
import type { BattleInput, Terms } from '../battle/inputs';
import { statedAs, type Battle, type Happening } from '../battle/state';

type RuledSide = EventData<'RulingMade'>['sides'][number];

/** How a battle stands. It has `scores` once a result counts. */
export interface Standing {
  readonly voided: boolean;
  readonly sides: readonly RuledSide[];
  readonly scores?: BattleScores;
  readonly claimed?: BattleScores;
  readonly unconfirmed?: boolean;
  /** As the players gave them. */
  readonly reported: Terms;
  /** What amendments have put in their place. */
  readonly amended: Terms;
}

/** What one ruling changes. */
export interface Edit {
  readonly verdict: EventData<'RulingMade'>['verdict'];
  readonly sides: readonly Omit<RuledSide, 'held'>[];
  readonly scores?: BattleScores;
  readonly terms: Terms;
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

export function edited(standing: Standing, { verdict, sides, scores, terms, at }: Edit): Standing {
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
    unconfirmed: false,
    reported: { playedAt: at, ...standing.reported },
    amended: { ...standing.amended, ...terms },
  };
}

function follow(standing: Standing, { type, data }: Happening): Standing {
  const reported = (terms: Terms): Standing => ({ ...standing, reported: { ...standing.reported, ...terms } });
  switch (type) {
    case 'BattleOpened':
      return reported({ size: data.size, mission: data.mission });
    case 'MissionSet':
      return reported({ mission: data.mission });
    case 'ResultClaimed':
      return { ...reported({ playedAt: data.playedAt }), claimed: data.scores };
    case 'BattleConfirmed': {
      const { playedAt, unconfirmed } = data.result;
      return { ...reported({ playedAt }), ...(!standing.scores && { scores: statedAs(data.result), unconfirmed }) };
    }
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
  let standing: Standing = { voided: false, sides: [], reported: {}, amended: {} };
  for (const { input, events, at } of history) {
    standing = events.reduce(follow, standing);
    if (input.type !== 'MakeRuling' || reversed.has(input.data.rulingId)) continue;
    const { verdict, scores, filings, playedAt, size, mission } = input.data;
    const ruled = events.find((event) => event.type === 'RulingMade')?.data;
    const sides = (ruled?.sides ?? []).filter((side) => filings.some(({ forceId }) => forceId === side.forceId));
    // The input says what the ruling changed, and its event how that was read.
    const terms = {
      ...(playedAt && { playedAt: ruled?.result?.playedAt }),
      ...(size && { size: ruled?.size }),
      ...(mission && { mission: ruled?.mission }),
    };
    standing = edited(standing, {
      verdict,
      sides,
      scores: scores && ruled?.result && statedAs(ruled.result),
      terms,
      at,
    });
  }
  return standing;
}
