import { DateTime } from 'luxon';

/** The first instant that is no longer in a phase. A day is not always 24 hours, nor does it always have a 00:00. */
export function deadlineOf(
  { endsOn, endTime }: { readonly endsOn?: string; readonly endTime?: string },
  zone: string,
): string | undefined {
  if (!endsOn) return undefined;
  const day = endTime ? endsOn : DateTime.fromISO(endsOn, { zone: 'UTC' }).plus({ days: 1 }).toISODate();
  if (!day) return undefined;
  const local = DateTime.fromISO(`${day}T${endTime ?? '00:00'}`, { zone });
  if (!local.isValid) return undefined;
  // Where the clocks go back and a time comes twice, luxon's own choice depends on today's offset.
  return new Date(Math.min(...local.getPossibleOffsets().map((each) => each.toMillis()))).toISOString();
}

export interface PhaseLimits {
  readonly endsAt?: string;
  readonly games?: number;
}

export interface PhaseSpan {
  /** How many battles were played in it and in the phases before it. */
  readonly upTo: number;
  readonly end?: { readonly by: 'date' | 'games' | 'season'; readonly at: string };
}

/** Cuts the order of play into phases. `playedAt` ascends, in milliseconds. */
export function phaseSpans(phases: readonly PhaseLimits[], playedAt: readonly number[], now: number): PhaseSpan[] {
  let upTo = 0;
  let isReached = true;
  return phases.map(({ endsAt, games = Infinity }) => {
    const deadline = endsAt === undefined ? Infinity : Date.parse(endsAt);
    const full = upTo + games;
    while (upTo < full && (playedAt[upTo] ?? Infinity) < deadline) upTo++;
    const endedAt = upTo === full ? playedAt[upTo - 1] : deadline <= now ? deadline : undefined;
    isReached &&= endedAt !== undefined;
    if (!isReached || endedAt === undefined) return { upTo };
    return { upTo, end: { by: upTo === full ? 'games' : 'date', at: new Date(endedAt).toISOString() } };
  });
}
