import { createClient, type Client, type ClientOptions } from '@warledger/client';
import { nameKey } from '@warledger/rules';

/** A step that the rules refuse without the API being asked, or after it has answered. */
export class RefusedStep extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

/** The ids of what the script calls by name. A name that is used again means its latest bearer. */
export class Named<T> {
  private readonly entries = new Map<string, T>();

  constructor(
    private readonly kind: string,
    private readonly whyAbsent: string = 'its step was refused',
  ) {}

  set(name: string, value: T): void {
    this.entries.set(nameKey(name), value);
  }

  find(name: string): T | undefined {
    return this.entries.get(nameKey(name));
  }

  get(name: string): T {
    const value = this.find(name);
    if (value !== undefined) return value;
    throw new RefusedStep(`${this.kind}-not-found`, `There is no ${this.kind} ${name}, because ${this.whyAbsent}.`);
  }

  all(): T[] {
    return [...this.entries.values()];
  }
}

export interface Player {
  readonly memberId: string;
  /** Their own, or the organiser's if they have no account. */
  readonly client: Client;
}

export interface Force extends Player {
  readonly forceId: string;
  readonly units: Named<string>;
}

export interface Battle {
  readonly battleId: string;
  /** By force, the units that fought, whose names may since have passed to others. */
  readonly armies: ReadonlyMap<string, Named<string>>;
}

/** What a step is played with. */
export interface Stage {
  readonly league: string;
  readonly organiser: Client;
  readonly forces: Named<Force>;
  readonly battles: Named<Battle>;
  enrol(stage: Stage, name: string): Promise<Player>;
  /** The same each time that this part of this step of this run is sent. */
  key(part?: string): { 'Idempotency-Key': string };
}

const WAIT_SECONDS = 60;

/** Each step is judged on all that came before it, so a write whose consequences are late stops the play. */
export function patientClient(options: ClientOptions): Client {
  const client = createClient({ ...options, wait: WAIT_SECONDS });
  client.use({
    onResponse({ response }) {
      if (response.status !== 202) return;
      throw new Error('It was accepted, but a service has not taken it in. Is one of them, or Kafka, down?');
    },
  });
  return client;
}
