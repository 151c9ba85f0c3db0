import { Module } from '@nestjs/common';
import { LOGGING_SERVICES } from '@warledger/contracts';
import type { Service } from '@warledger/platform';
import { Checkpoints } from './checkpoints/checkpoints';
import {
  ArchivePartsController,
  CheckpointsController,
  SigningKeyController,
} from './checkpoints/checkpoints.controller';
import { EventsController } from './feed/events.controller';
import { LiveFeeds } from './feed/live-feeds';
import { Moments } from './moments/moments';
import { MomentResolver, MomentsController } from './moments/moments.controller';
import { History } from './order/history';
import { LeagueOrder } from './order/league-order';
import { Entries, knownNames } from './timeline/entries';
import { TimelineController } from './timeline/timeline.controller';

@Module({
  controllers: [
    TimelineController,
    EventsController,
    MomentsController,
    MomentResolver,
    CheckpointsController,
    SigningKeyController,
    ArchivePartsController,
  ],
  providers: [Checkpoints, Entries, History, LeagueOrder, LiveFeeds, Moments],
})
class ChronicleModule {}

export const chronicleService: Service = {
  blueprint: { name: 'chronicle', listensTo: [...LOGGING_SERVICES], lookups: [knownNames] },
  module: ChronicleModule,
};
