import { Body, Get, Put } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Ledger, order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Field, LeagueController, Replays } from '@warledger/platform';
import type { Receipt } from '@warledger/platform';
import { kafkaTopicDecider } from './kafka-topic.decider';

const KafkaTopicSetting = Type.Object(
  { enabled: Type.Boolean({ description: "Whether the league's events are published to a Kafka topic." }) },
  { title: 'KafkaTopicSetting' },
);

class KafkaTopicSwitch {
  @Field(KafkaTopicSetting.properties.enabled) enabled!: boolean;
}

@LeagueController('kafka-topic', 'History')
export class KafkaTopicController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  @Replays('visitor', "Show whether the league's Kafka topic is on", KafkaTopicSetting)
  async show(@Asking() { league, asOf }: Caller): Promise<Static<typeof KafkaTopicSetting>> {
    return { enabled: (await this.ledger.stateOf(kafkaTopicDecider, league, league, asOf)).state };
  }

  @Put()
  @Changes('organiser', "Turn the league's Kafka topic on or off")
  set(@Asking() caller: Caller, @Body() { enabled }: KafkaTopicSwitch): Promise<Receipt> {
    const input = { type: 'SwitchKafkaTopic', data: { enabled } } as const;
    return this.commands.run(caller, () => order(kafkaTopicDecider, { id: caller.league, rules: undefined, input }));
  }
}
