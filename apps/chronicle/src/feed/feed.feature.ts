import type { Feature } from '@warledger/platform';
import { EventsController } from './events.controller';
import { LiveFeeds } from './live-feeds';

export const feedFeature: Feature = { controllers: [EventsController], providers: [LiveFeeds] };
