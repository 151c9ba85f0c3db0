import { setTimeout as pause } from 'node:timers/promises';
import { ProblemError, type Client } from '@warledger/client';
import { patientClient, type Venue } from './organiser';

export interface Seen {
  readonly number: number;
  readonly id: string;
}

const POLL_MS = 1_000;

/** Follows a league's feed through every fault, with nothing but its cursor. It never asks for a page twice. */
export class Partner {
  readonly seen: Seen[] = [];
  private readonly client: Client;

  constructor(
    venue: Venue,
    readonly league: string,
  ) {
    this.client = patientClient(venue);
  }

  async follow(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      await this.catchUp();
      await pause(POLL_MS);
    }
  }

  async catchUp(): Promise<void> {
    for (;;) {
      const params = { path: { league: this.league }, query: { after: this.seen.at(-1)?.number ?? 0, limit: 500 } };
      const page = await this.client.get('/api/v1/leagues/{league}/events', { params }).catch((error: unknown) => {
        // This gateway has yet to hear of the league.
        if (!(error instanceof ProblemError && error.status === 404)) throw error;
      });
      if (!page?.events.length) return;
      this.seen.push(...page.events.map(({ number, id }) => ({ number, id })));
    }
  }
}
