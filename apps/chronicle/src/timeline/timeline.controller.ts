import { Get, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { EVENT_CONTRACTS, id } from '@warledger/contracts';
import { Asking, Caller, Field, LeagueController, PageSize, Problem, Reads } from '@warledger/platform';
import { History, pageOf } from '../order/history';
import { LeagueOrder } from '../order/league-order';
import { HIGHLIGHT, tag } from '../order/marks';
import { Entries, TimelineEntry } from './entries';

class TimelineQuery {
  @Field(Type.Optional(id('a force'))) force?: string;
  @Field(Type.Optional(id('a unit'))) unit?: string;
  @Field(Type.Optional(id('a battle, for its own events and all that they caused'))) battle?: string;
  @Field(Type.Optional(Type.String({ maxLength: 100, description: 'An event type, such as BattleConfirmed.' })))
  type?: string;
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'Only events with a lower number.' }))) before?: number;
  @Field(Type.Optional(Type.Boolean({ description: 'Only results, rulings, promotions, honours and the like.' })))
  highlights?: boolean;
  @Field(
    Type.Optional(Type.Boolean({ description: 'With `false`, leaves out the steps of scorecards and battle logs.' })),
  )
  play?: boolean;
  @Field(PageSize) limit?: number;
}

const Timeline = Type.Object(
  {
    entries: Type.Array(TimelineEntry),
    next: Type.Optional(Type.Integer({ description: 'Pass it as `before` for the next page.' })),
  },
  { title: 'Timeline' },
);

/** The rarest first, since the index is searched by the first. */
const FILTERS = ['unit', 'battle', 'force', 'type'] as const;

@LeagueController('timeline', 'History')
export class TimelineController {
  constructor(
    private readonly order: LeagueOrder,
    private readonly history: History,
    private readonly entries: Entries,
  ) {}

  @Get()
  @Reads('visitor', "Read the league's timeline, newest first", Timeline)
  async list(@Asking() { league }: Caller, @Query() query: TimelineQuery): Promise<Static<typeof Timeline>> {
    if (query.type !== undefined && !EVENT_CONTRACTS.has(query.type)) {
      throw new Problem(400, 'invalid-request', 'type must be an event type, such as BattleConfirmed.');
    }
    const tags = FILTERS.flatMap((subject) => (query[subject] === undefined ? [] : [tag(subject, query[subject])]));
    if (query.highlights) tags.push(HIGHLIGHT);
    await this.order.head(league);
    const { before = Infinity, limit = 50, play } = query;
    const { page, more } = await pageOf(this.history.before(league, before, { tags, play, wanted: limit + 1 }), limit);
    return { entries: await this.entries.tell(league, page), next: more ? page.at(-1)?.number : undefined };
  }
}
