import type { Feature } from '@warledger/platform';
import { LeagueTopics } from './league-topics';
import { TopicCursors } from './topic-cursors';
import { topicSwitches } from './topic-switch';
import { TopicController } from './topic.controller';

export const topicsFeature: Feature = {
  controllers: [TopicController],
  providers: [LeagueTopics, TopicCursors],
  lookups: [topicSwitches],
};
