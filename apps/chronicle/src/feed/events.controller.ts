import { Get, Headers, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiOperation, ApiParam, ApiResponse } from '@nestjs/swagger';
import { Type, type Static } from '@sinclair/typebox';
import { CloudEvent } from '@warledger/contracts';
import { Allow, Asking, Caller, Field, found, LeagueController, PageSize, Problem, Reads } from '@warledger/platform';
import type { FastifyReply } from 'fastify';
import { History, pageOf } from '../order/history';
import { LeagueOrder } from '../order/league-order';
import { Entries, TimelineEntry } from '../timeline/entries';
import { LiveFeeds } from './live-feeds';
import { PublicFeed } from './public-feed';

const MAX_RELATED = 500;

class EventCursor {
  @Field(Type.Optional(Type.Integer({ minimum: 0, description: 'The last event number seen. 0 is the beginning.' })))
  after?: number;
}

class EventsQuery extends EventCursor {
  @Field(PageSize) limit?: number;
}

const Events = Type.Object(
  {
    events: Type.Array(CloudEvent),
    next: Type.Union([Type.Integer(), Type.Null()], {
      description: 'Pass it as `after` for what follows. It is null when the page is empty.',
    }),
  },
  { title: 'Events' },
);

const EventTrail = Type.Object(
  {
    event: TimelineEntry,
    causes: Type.Array(TimelineEntry, { description: 'What led to it, from the command that began it all.' }),
    alongside: Type.Array(TimelineEntry, { description: 'The other events of its commit.' }),
    effects: Type.Array(TimelineEntry, { description: 'What its commit led to in every service, oldest first.' }),
    complete: Type.Boolean({ description: `False if a list was cut short. Each holds up to ${MAX_RELATED} events.` }),
  },
  { title: 'EventTrail' },
);

@LeagueController('events', 'History')
export class EventsController {
  constructor(
    private readonly order: LeagueOrder,
    private readonly history: History,
    private readonly entries: Entries,
    private readonly feed: PublicFeed,
    private readonly feeds: LiveFeeds,
  ) {}

  @Get()
  @Reads('visitor', "Read the league's events, oldest first", Events)
  async list(@Asking() { league }: Caller, @Query() query: EventsQuery): Promise<Static<typeof Events>> {
    await this.order.head(league);
    const events = await this.feed.after(league, query.after ?? 0, query.limit ?? 100);
    return { events, next: events.at(-1)?.number ?? null };
  }

  @Get('stream')
  @Allow('visitor')
  @ApiOperation({ summary: "Follow the league's events live. Without a cursor, it starts from now" })
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'The last event number seen. Wins over `after`.' })
  @ApiResponse({
    status: 200,
    description: 'Server-sent events, each a CloudEvent with its number as the id. Reconnect when it ends.',
    content: { 'text/event-stream': { schema: { type: 'string' } } },
  })
  async stream(
    @Asking() { league }: Caller,
    @Query() { after }: EventCursor,
    @Headers() { 'last-event-id': lastSeen }: Record<string, string | undefined>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (lastSeen && !/^\d{1,15}$/.test(lastSeen)) {
      throw new Problem(400, 'invalid-request', 'Last-Event-ID must be an event number.');
    }
    const cursor = lastSeen ? Number(lastSeen) : (after ?? (await this.order.head(league)).events);
    const stream = this.feeds.open(league, cursor);
    await reply.headers({ 'content-type': 'text/event-stream', connection: 'close' }).send(stream);
  }

  @Get(':eventId')
  @Reads('visitor', 'Show an event with its causes and its effects', EventTrail)
  @ApiParam({ name: 'eventId', description: "An event's id or number, or a commit's id for its first event." })
  async show(@Asking() { league }: Caller, @Param('eventId') name: string): Promise<Static<typeof EventTrail>> {
    await this.order.head(league);
    const event = found(await this.history.named(league, name), 'event');
    const lists = await Promise.all([
      pageOf(await this.history.causesOf(league, event.commit), MAX_RELATED),
      pageOf(this.history.eventsAt(league, [event.mark]), MAX_RELATED),
      pageOf(this.history.eventsAt(league, await this.history.consequencesOf(league, event.mark)), MAX_RELATED),
    ]);
    const [[told] = [], causes = [], commit = [], effects = []] = await Promise.all(
      [[event], ...lists.map(({ page }) => page)].map((events) => this.entries.tell(league, events)),
    );
    const alongside = commit.filter(({ id }) => id !== event.id);
    return { event: found(told, 'event'), causes, alongside, effects, complete: lists.every(({ more }) => !more) };
  }
}
