export interface Allegiance {
  readonly allianceId?: string;
  readonly recordedAt: string;
  /** An organiser may date it back. */
  readonly since?: string;
}

/**
 * The alliance that a force fought a battle for, given its changes as recorded. A battle from before it had any goes to
 * the alliance that it had when the result came in, or else to its first.
 */
export function allianceFor(
  changes: readonly Allegiance[],
  battle: { readonly playedAt: number; readonly recordedAt: string },
): string | undefined {
  const change =
    changes.findLast(({ since, recordedAt }) => Date.parse(since ?? recordedAt) <= battle.playedAt) ??
    changes.findLast(({ recordedAt }) => recordedAt <= battle.recordedAt) ??
    changes[0];
  return change?.allianceId;
}
