import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';

interface SwitchKafkaTopic {
  readonly type: 'SwitchKafkaTopic';
  readonly data: EventData<'KafkaTopicSwitched'>;
}

/** One stream for each league, whose state is whether the topic is on. */
export const kafkaTopicDecider: Decider<undefined, boolean, SwitchKafkaTopic, EventNamed<'KafkaTopicSwitched'>> = {
  kind: 'kafka-topic',
  initial: false,
  evolve: (_before, { data }) => data.enabled,
  decide: (_rules, enabled, { data }) => (enabled === data.enabled ? [] : [{ type: 'KafkaTopicSwitched', data }]),
};
