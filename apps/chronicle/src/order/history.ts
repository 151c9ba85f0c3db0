import { Injectable } from '@nestjs/common';
import { commitId, eventId, Ledger, Unavailable, type Commit, type Versioned } from '@warledger/ledger';
import { LeagueOrder } from './league-order';
import { NOT_ONLY_PLAY, PLAY, tag, tagsOf, type Mark } from './marks';

/** An event at its place in the league's order. */
export interface Chronicled extends Versioned {
  readonly id: string;
  /** 1, 2, 3, ... within the league, with no gaps. */
  readonly number: number;
  readonly commit: Commit;
  readonly mark: Mark;
}

export interface Search {
  readonly tags: readonly string[];
  /** With false, the steps of scorecards and battle logs are left out. */
  readonly play?: boolean;
  readonly wanted: number;
}

const EVENT_ID = /^([a-z-]{1,30})\.(\d{1,12})(?:\.(\d{1,6}))?$/;
const EVENT_NUMBER = /^\d{1,15}$/;
const COMMITS_AT_ONCE = 50;
/** A page ends early past this, so that large events cannot make a large answer. */
const PAGE_BYTES = 2 * 1024 * 1024;
const MAX_CONSEQUENCES = 10_000;

export function namesAnEvent(name: string): boolean {
  return EVENT_ID.test(name) || EVENT_NUMBER.test(name);
}

/** Reads a league's events in its order. It sees what `LeagueOrder.head` has marked. */
@Injectable()
export class History {
  constructor(
    private readonly ledger: Ledger,
    private readonly order: LeagueOrder,
  ) {}

  /** The events after a number, oldest first. */
  async *after(league: string, number: number): AsyncGenerator<Chronicled> {
    for (let from = (await this.order.holding(league, number + 1))?.sequence; from !== undefined;) {
      const marks = await this.order.find(league, { sequence: { $gte: from } }, { sequence: 1 }, COMMITS_AT_ONCE);
      for await (const event of this.eventsAt(league, marks)) if (event.number > number) yield event;
      from = marks.length < COMMITS_AT_ONCE ? undefined : from + COMMITS_AT_ONCE;
    }
  }

  /** The events before a number that have all these tags, newest first. It reads no more than `wanted` at first. */
  async *before(league: string, number: number, { tags, play = true, wanted }: Search): AsyncGenerator<Chronicled> {
    const tagged = tags.length > 0 && { tags: { $all: [...tags] } };
    const holder = number === Infinity ? undefined : await this.order.holding(league, number);
    let atOnce = Math.min(wanted, COMMITS_AT_ONCE);
    for (let upTo = holder?.sequence ?? Number.MAX_SAFE_INTEGER; upTo > 0; atOnce = COMMITS_AT_ONCE) {
      const where = { ...tagged, ...(!play && NOT_ONLY_PLAY), sequence: { $lte: upTo } };
      const marks = await this.order.find(league, where, { sequence: -1 }, atOnce);
      for (const event of (await this.load(league, marks)).reverse()) {
        if (event.number >= number || (!play && PLAY.includes(tag('type', event.type)))) continue;
        const own = tags.length > 0 ? tagsOf(event, event.mark.inherited) : [];
        if (tags.every((each) => own.includes(each))) yield event;
      }
      upTo = (marks[atOnce - 1]?.sequence ?? 1) - 1;
    }
  }

  /** The events of these commits, which must be given oldest first. */
  async *eventsAt(league: string, marks: readonly Mark[]): AsyncGenerator<Chronicled> {
    for (let from = 0; from < marks.length; from += COMMITS_AT_ONCE) {
      yield* await this.load(league, marks.slice(from, from + COMMITS_AT_ONCE));
    }
  }

  /** By its id or its number. A commit's id stands for its first event. */
  async named(league: string, name: string): Promise<Chronicled | undefined> {
    if (!namesAnEvent(name)) return undefined;
    const [, source, position, index = 0] = EVENT_ID.exec(name) ?? [];
    const mark = await (source
      ? this.order.at(league, { source, position: Number(position) })
      : this.order.holding(league, Number(name)));
    const events = mark ? await this.load(league, [mark]) : [];
    return source ? events[Number(index)] : events.find(({ number }) => number === Number(name));
  }

  /** The events that led to a commit, from the command that began it all. */
  async causesOf(league: string, { cause }: Commit): Promise<Chronicled[]> {
    const mark = cause && (await this.order.at(league, cause));
    const events = mark ? await this.load(league, [mark]) : [];
    return events[0] ? [...(await this.causesOf(league, events[0].commit)), ...events] : [];
  }

  /** The commits that answered this one, and those that answered them, oldest first. */
  async consequencesOf(league: string, mark: Mark): Promise<Mark[]> {
    const all: Mark[] = [];
    for (let causes = [mark]; causes.length > 0 && all.length < MAX_CONSEQUENCES; all.push(...causes)) {
      const tags = { $in: causes.map((cause) => tag('cause', commitId(cause))) };
      causes = await this.order.find(league, { tags }, {}, MAX_CONSEQUENCES);
    }
    return all.sort((a, b) => a.sequence - b.sequence);
  }

  private async load(league: string, marks: readonly Mark[]): Promise<Chronicled[]> {
    if (marks.length === 0) return [];
    const bySequence = new Map(marks.map((mark) => [mark.sequence, mark]));
    const entries = await this.ledger.inbox.intake.received.among(league, [...bySequence.keys()]);
    if (entries.length < bySequence.size) throw new Unavailable('A marked commit cannot be read yet.');
    return entries.flatMap((entry) => {
      const [commit, mark] = [this.ledger.codec.read(entry), bySequence.get(entry.sequence) as Mark];
      const first = mark.events - commit.events.length + 1;
      return commit.events.map((event, index) => ({
        ...event,
        id: eventId(commit, index),
        number: first + index,
        commit,
        mark,
      }));
    });
  }
}

/** Takes a page from a run of events, and says whether any were left. */
export async function pageOf(
  events: AsyncIterable<Chronicled> | Iterable<Chronicled>,
  limit: number,
): Promise<{ page: Chronicled[]; more: boolean }> {
  const page: Chronicled[] = [];
  let bytes = 0;
  for await (const event of events) {
    if (page.length >= limit || bytes > PAGE_BYTES) return { page, more: true };
    page.push(event);
    bytes += JSON.stringify(event.data).length;
  }
  return { page, more: false };
}
