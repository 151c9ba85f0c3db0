import { Type } from '@sinclair/typebox';
import { event } from '../event';

export const feedEvents = {
  KafkaTopicSwitched: event(
    "An organiser turned the league's Kafka topic on or off.",
    { enabled: Type.Boolean({ description: 'Whether events are published to it.' }) },
    ({ enabled }) => `An organiser turned the league's Kafka topic ${enabled ? 'on' : 'off'}.`,
  ),
};
