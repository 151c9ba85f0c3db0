import type { Feature } from '@warledger/platform';
import { Entries, knownNames } from './entries';
import { TimelineController } from './timeline.controller';

export const timelineFeature: Feature = {
  controllers: [TimelineController],
  providers: [Entries],
  lookups: [knownNames],
};
