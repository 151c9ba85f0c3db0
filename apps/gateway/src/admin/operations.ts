import { Injectable } from '@nestjs/common';
import { LOGGING_SERVICES, SERVICES } from '@warledger/contracts';
import { Ledger, type Positions } from '@warledger/ledger';
import { conditionOf, found, Runtime, type Condition } from '@warledger/platform';
import { Directory } from '../leagues/directory';
import { Upstreams } from '../proxy/upstreams';
import type { AnyService, HostCondition } from './admin-schemas';

const ANSWER_MS = 5_000;

/** What a host's admin sees of the services, and can ask of them. */
@Injectable()
export class Operations {
  constructor(
    private readonly ledger: Ledger,
    private readonly runtime: Runtime,
    private readonly upstreams: Upstreams,
    private readonly directory: Directory,
  ) {}

  async condition(): Promise<HostCondition> {
    const asked = (['gateway', ...SERVICES] as const).map(async (service) => ({
      service,
      condition: await this.ask(service).catch(() => undefined),
    }));
    const answers = await Promise.all(asked);
    const parked = answers.flatMap(({ service, condition }) =>
      (condition?.parked ?? []).map(async ({ league: leagueId, ...rest }) => {
        const league = await this.directory.find(leagueId).catch(() => undefined);
        return { service, leagueId, leagueName: league?.name, ...rest };
      }),
    );
    return {
      services: answers.map(({ service, condition }) => ({
        service,
        state: condition ? (condition.connected ? 'up' : 'no-transport') : 'unreachable',
        lag: condition?.lag,
      })),
      parked: await Promise.all(parked),
    };
  }

  /** Has every source send again whatever the service lacks. Nothing is skipped, and nothing counts twice. */
  async retry(service: AnyService, league: string, discard?: string): Promise<void> {
    const { parked } = await this.ask(service);
    found(
      parked.find((each) => each.league === league && (discard === undefined || each.arrivalId === discard)),
      'parked league',
    );
    const held =
      service === 'gateway'
        ? await this.ledger.retry(league, discard)
        : await this.upstreams.ask<Positions>(service, 'retry', { body: { league, discard } });
    const sources = LOGGING_SERVICES.filter((source) => source in held);
    await Promise.all(
      sources.map((source) => this.upstreams.ask(source, 'resend', { body: { league, after: held[source] } })),
    );
  }

  private ask(service: AnyService): Promise<Condition> {
    return service === 'gateway'
      ? conditionOf(this.ledger, this.runtime)
      : this.upstreams.ask(service, 'condition', { timeoutMs: ANSWER_MS });
  }
}
