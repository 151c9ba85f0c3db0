import type { Ledger, Positions } from '@warledger/ledger';

export interface ConsequencesQuestion {
  readonly league: string;
  readonly positions: Positions;
  readonly patienceMs: number;
}

export interface ConsequencesAnswer {
  /** Left out if time ran out. */
  readonly position?: number;
  readonly listensTo: readonly string[];
}

/** How far a service's log goes in answer to some positions. */
export async function consequencesIn(ledger: Ledger, question: ConsequencesQuestion): Promise<ConsequencesAnswer> {
  const position = await ledger.consequencesOf(question.league, question.positions, question.patienceMs);
  return { position, listensTo: ledger.inbox.intake.sources };
}
