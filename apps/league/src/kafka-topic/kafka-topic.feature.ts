import type { Feature } from '@warledger/platform';
import { KafkaTopicController } from './kafka-topic.controller';

export const kafkaTopicFeature: Feature = { controllers: [KafkaTopicController] };
