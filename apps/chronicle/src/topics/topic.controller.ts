import { Get } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Asking, Caller, LeagueController, Reads } from '@warledger/platform';
import { LeagueOrder } from '../order/league-order';
import { LeagueTopics } from './league-topics';
import { TopicCursors } from './topic-cursors';

const TopicProgress = Type.Object(
  {
    topic: Type.Optional(Type.String({ description: 'Its name. Absent if this host runs without Kafka.' })),
    published: Type.Integer({ description: 'The number of the last event that was published to it.' }),
    latest: Type.Integer({ description: "The number of the league's latest event." }),
  },
  { title: 'TopicProgress' },
);

@LeagueController('events/topic', 'History')
export class TopicController {
  constructor(
    private readonly topics: LeagueTopics,
    private readonly cursors: TopicCursors,
    private readonly order: LeagueOrder,
  ) {}

  @Get()
  @Reads('visitor', "Name the league's Kafka topic, and show how far it is filled", TopicProgress)
  async show(@Asking() { league }: Caller): Promise<Static<typeof TopicProgress>> {
    const published = await this.cursors.published(league);
    return { topic: this.topics.nameOf(league), published, latest: (await this.order.head(league)).events };
  }
}
