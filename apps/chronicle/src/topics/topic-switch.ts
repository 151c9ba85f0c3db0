import type { DomainEvent } from '@warledger/contracts';
import { put, type Place, type Projection } from '@warledger/ledger';

/** The latest switch of a league's topic, and the commit that made it. */
export interface TopicSwitch extends Place {
  readonly enabled: boolean;
  readonly at: string;
}

export const THE_SWITCH = 'switch';

export const topicSwitches: Projection<TopicSwitch, DomainEvent> = {
  name: 'topic-switches',
  version: 1,
  indexesAcrossLeagues: [{ enabled: 1, at: 1 }],
  project: ({ type, data, commit: { source, position, at } }) =>
    type === 'KafkaTopicSwitched' ? [put(THE_SWITCH, { enabled: data.enabled, source, position, at })] : [],
};
