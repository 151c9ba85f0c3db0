import { serviceOf, type Service } from '@warledger/platform';
import { checkpointsFeature } from './checkpoints/checkpoints.feature';
import { feedFeature } from './feed/feed.feature';
import { momentsFeature } from './moments/moments.feature';
import { orderFeature } from './order/order.feature';
import { timelineFeature } from './timeline/timeline.feature';
import { topicsFeature } from './topics/topics.feature';
import { webhooksFeature } from './webhooks/webhooks.feature';

export const chronicleService: Service = serviceOf('chronicle', [
  orderFeature,
  timelineFeature,
  feedFeature,
  topicsFeature,
  momentsFeature,
  checkpointsFeature,
  webhooksFeature,
]);
