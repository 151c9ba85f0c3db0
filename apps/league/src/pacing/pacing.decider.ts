import { isDeepStrictEqual } from 'node:util';
import type { EventData, EventNamed, Pacing, SeasonKind } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse, type Refused } from '@warledger/rules';
import { isDay } from '@warledger/rules/pacing';

interface SetPacing {
  readonly type: 'SetPacing';
  readonly data: EventData<'PacingSet'> & { kind: SeasonKind };
}

const CRUSADE_ONLY = ['gamesPerPeriod', 'lateJoiners', 'maxGap', 'leaveRp'] as const;

function faultIn(pacing: Pacing, kind: SeasonKind): Refused | undefined {
  const { startsOn, lateJoiners } = pacing;
  const unreal = [startsOn, lateJoiners?.from ?? startsOn].find((day) => !isDay(day));
  if (unreal) return refuse('bad-day', `There is no such day as ${unreal}. Write the year, the month, then the day.`);
  const misplaced = CRUSADE_ONLY.find((setting) => kind !== 'crusade' && pacing[setting] !== undefined);
  if (misplaced) return refuse('crusade-only', `A matched-play season has no XP or RP, so it takes no ${misplaced}.`);
  const givesNothing = lateJoiners?.promotions === 0 && !lateJoiners.rp && !lateJoiners.supplyLimit;
  return givesNothing
    ? refuse('empty-grant', "The late joiner's grant must give promotions, RP or supply.")
    : undefined;
}

/** One stream for each season. */
export const pacingDecider: Decider<undefined, Pacing | undefined, SetPacing, EventNamed<'PacingSet'>> = {
  kind: 'pacing',
  initial: undefined,
  evolve: (_before, { data }) => data.pacing,
  decide(_rules, before, { data: { seasonId, pacing, kind } }) {
    if (isDeepStrictEqual(before, pacing)) return [];
    return faultIn(pacing, kind) ?? [{ type: 'PacingSet', data: { seasonId, pacing } }];
  },
};
