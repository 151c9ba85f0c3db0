import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { MissionPackData, PackEdition } from '@warledger/contracts';
import { order } from '@warledger/ledger';
import { Asking, Caller, Commands, Creates, Field, LeagueController, Reads, receiptOf } from '@warledger/platform';
import { Replays, TakesFile, type Receipt } from '@warledger/platform';
import { whole } from '@warledger/rules';
import { MISSION_PACKS, type MissionPack } from '@warledger/rules/matched-play';
import { MissionPacks } from './mission-packs';
import { editionOf, shelfDecider } from './pack.decider';
import { readMissionPack } from './read-mission-pack';

class MissionPackQuery {
  @Field(Type.Optional(whole('Without it, the latest.', 1))) version?: number;
}

const Editions = Type.Object({
  packs: Type.Array(Type.Object({ ...PackEdition.properties, builtIn: Type.Boolean() })),
});

@LeagueController('mission-packs', 'Scorecards')
export class MissionPacksController {
  constructor(
    private readonly commands: Commands,
    private readonly packs: MissionPacks,
  ) {}

  @Get()
  @Replays('visitor', "List every version of the built-in mission packs, and then of the league's own", Editions)
  async list(@Asking() caller: Caller): Promise<Static<typeof Editions>> {
    const own = await this.packs.published(caller.league, caller.asOf);
    const builtIn = MISSION_PACKS.map((pack) => ({ ...editionOf(pack), builtIn: true }));
    return { packs: [...builtIn, ...own.map((edition) => ({ ...edition, builtIn: false }))] };
  }

  @Get(':packId')
  @Reads('visitor', 'Get a mission pack', MissionPackData)
  get(@Asking() caller: Caller, @Param('packId') id: string, @Query() query: MissionPackQuery): Promise<MissionPack> {
    return this.packs.get(caller.league, id, query.version);
  }

  @Post()
  @TakesFile('The pack, as YAML or JSON.')
  @Creates('organiser', 'Publish a mission pack, or a new version of one')
  async publish(@Asking() caller: Caller, @Body() file?: Buffer): Promise<Receipt> {
    const pack = readMissionPack(file);
    const input = { type: 'PublishMissionPack', data: { pack } } as const;
    const commit = await this.commands.commit(caller, () =>
      order(shelfDecider, { id: 'all', rules: undefined, input }),
    );
    return receiptOf(commit, pack.id);
  }
}
