import { Injectable } from '@nestjs/common';
import { SERVICES, type ServiceName } from '@warledger/contracts';
import { covers, mergePositions, Recent, within, type Positions } from '@warledger/ledger';
import type { ConsequencesAnswer, ConsequencesQuestion } from '@warledger/platform';
import { LRUCache } from 'lru-cache';
import { Upstreams } from '../proxy/upstreams';

export interface Settled {
  readonly positions: Positions;
  /** False if time ran out, or a service could not be asked. */
  readonly complete: boolean;
}

/** The types of the events that are new in each log, where they are known. */
type News = Map<string, readonly string[] | undefined>;

const LEAGUES = 10_000;
const CALLERS = 2_000;

function beyond(known: Positions, positions: Positions): Positions {
  return Object.fromEntries(Object.entries(positions).filter(([log, end]) => end > (known[log] ?? 0)));
}

/** Follows a write's consequences from service to service. */
@Injectable()
export class Tracer {
  /** Positions whose every consequence is recorded, and how far the logs go with those consequences. */
  private readonly traced = new LRUCache<string, { causes: Positions; effects: Positions }>({ max: LEAGUES });
  /** Positions that every service has dealt with. */
  private readonly landed = new LRUCache<string, Positions>({ max: LEAGUES });
  /** A caller keeps the first answer, so that what others write later, and a service may not have heard, holds up nobody else. */
  private readonly answered = new Recent<string, Settled>(CALLERS);
  /** A page sends its requests together, and all with the same positions. */
  private readonly tracing = new Map<string, Promise<Settled>>();
  /** What each service last said that it follows, so that it is asked about nothing else. */
  private readonly interests = new Map<ServiceName, Pick<ConsequencesAnswer, 'listensTo' | 'reactsTo'>>();

  constructor(private readonly upstreams: Upstreams) {}

  /** How far each log goes once all that follows from these positions is recorded. */
  trace(league: string, from: Positions, timeoutMs: number): Promise<Settled> | Settled {
    const landed = this.landed.get(league) ?? {};
    if (covers(landed, from)) return { positions: landed, complete: true };
    const question = `${league} ${JSON.stringify(from)}`;
    const key = `${question} ${timeoutMs}`;
    const known = this.answered.get(question) ?? this.tracing.get(key);
    if (known) return known;
    const tracing = this.follow(league, from, Date.now() + timeoutMs).then((settled) => {
      this.tracing.delete(key);
      if (settled.complete) this.answered.set(question, settled);
      return settled;
    });
    this.tracing.set(key, tracing);
    return tracing;
  }

  /** The same, once every service has dealt with all of it, so that anybody may see it. */
  async land(league: string, from: Positions, timeoutMs: number): Promise<Settled> {
    const deadline = Date.now() + timeoutMs;
    const { positions, complete } = await this.trace(league, from, timeoutMs);
    if (!complete) return { positions, complete };
    const news = beyond(this.landed.get(league) ?? {}, positions);
    const listeners = SERVICES.filter(
      (service) => this.interests.get(service)?.listensTo.some((log) => log in news) !== false,
    );
    const answers = await Promise.all(
      listeners.map((service) => this.ask(service, { league, positions: news }, deadline)),
    );
    if (answers.includes(undefined)) return { positions, complete: false };
    this.landed.set(league, mergePositions(this.landed.get(league) ?? {}, positions));
    return { positions, complete };
  }

  /** Asks those who may have reacted what they did, and again about that, until nothing new turns up. */
  private async follow(league: string, from: Positions, deadline: number): Promise<Settled> {
    const { causes: known = {}, effects: earlier = {} } = this.traced.get(league) ?? {};
    let [positions, found] = [mergePositions(known, from), {} as Positions];
    let news: News = new Map(
      Object.entries(beyond(known, from)).map(([log, end]) => [
        log,
        this.upstreams.neighbour(log as ServiceName)?.eventTypes(league, known[log] ?? 0, end),
      ]),
    );
    while (news.size > 0) {
      const causes = Object.fromEntries(Array.from(news.keys(), (log) => [log, positions[log] ?? 0]));
      const asked = SERVICES.filter((service) => this.mayReact(service, news));
      const answers = await Promise.all(
        asked.map((service) =>
          this.ask(service, { league, positions: causes, since: positions[service] ?? 0 }, deadline),
        ),
      );
      news = new Map();
      for (const [index, service] of asked.entries()) {
        const { position = 0, eventTypes } = answers[index] ?? {};
        found = mergePositions(found, position > 0 ? { [service]: position } : {});
        if (position <= (positions[service] ?? 0)) continue;
        positions = { ...positions, [service]: position };
        news.set(service, eventTypes);
      }
      if (answers.includes(undefined)) return { positions: mergePositions(from, found), complete: false };
    }
    const { causes = {}, effects = {} } = this.traced.get(league) ?? {};
    this.traced.set(league, {
      causes: mergePositions(causes, positions),
      effects: mergePositions(effects, earlier, found),
    });
    return { positions: mergePositions(from, earlier, found), complete: true };
  }

  private mayReact(service: ServiceName, news: News): boolean {
    const interests = this.interests.get(service);
    if (!interests) return true;
    const { listensTo, reactsTo } = interests;
    const provokes = (log: string): boolean =>
      news.has(log) && (news.get(log)?.some((type) => reactsTo.includes(type)) ?? reactsTo.length > 0);
    return listensTo.some(provokes);
  }

  /** Undefined if the service did not say in time. */
  private async ask(
    service: ServiceName,
    about: Omit<ConsequencesQuestion, 'patienceMs'>,
    deadline: number,
  ): Promise<ConsequencesAnswer | undefined> {
    const question = { ...about, patienceMs: Math.max(0, deadline - Date.now()) };
    const timeoutMs = question.patienceMs + 1_000;
    const neighbour = this.upstreams.neighbour(service);
    const asking = neighbour
      ? within(timeoutMs, neighbour.consequences(question))
      : this.upstreams.ask<ConsequencesAnswer>(service, 'consequences', { body: question, timeoutMs });
    const answer = await asking.catch(() => undefined);
    if (answer?.position === undefined) return undefined;
    this.interests.set(service, answer);
    return answer;
  }
}
