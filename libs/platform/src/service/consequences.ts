import type { Ledger, Positions } from '@warledger/ledger';

export interface ConsequencesQuestion {
  readonly league: string;
  readonly positions: Positions;
  /** How far the asker knows this service's log to go. Without it, the service only waits for the positions. */
  readonly since?: number;
  readonly patienceMs: number;
}

export interface ConsequencesAnswer {
  /** Left out if time ran out. */
  readonly position?: number;
  /** Of the events after `since` and up to `position`. Left out if that would take a query. */
  readonly eventTypes?: readonly string[];
  readonly listensTo: readonly string[];
  readonly reactsTo: readonly string[];
}

export function eventTypesIn(ledger: Ledger, league: string, after: number, upTo: number): string[] | undefined {
  const events = ledger.recentEvents(league, after, upTo);
  return events && [...new Set(events.map(({ type }) => type))];
}

/** How far a service's log goes in answer to some positions. */
export async function consequencesIn(ledger: Ledger, question: ConsequencesQuestion): Promise<ConsequencesAnswer> {
  const { league, positions, since, patienceMs } = question;
  const interests = { listensTo: ledger.inbox.intake.sources, reactsTo: ledger.reactsTo };
  if (since === undefined) {
    return (await ledger.inbox.reach(league, positions, Date.now() + patienceMs))
      ? { position: 0, ...interests }
      : interests;
  }
  const position = await ledger.consequencesOf(league, positions, patienceMs);
  return { position, eventTypes: eventTypesIn(ledger, league, since, position ?? 0), ...interests };
}
