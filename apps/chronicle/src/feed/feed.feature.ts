import type { Feature } from '@warledger/platform';
import { EventsController } from './events.controller';
import { Frames } from './frames';
import { LiveFeeds } from './live-feeds';
import { pastNames } from './past-names';
import { PublicFeed } from './public-feed';

export const feedFeature: Feature = {
  controllers: [EventsController],
  providers: [PublicFeed, Frames, LiveFeeds],
  lookups: [pastNames],
};
