import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Asking, Caller, Field, found, HostController, LeagueController, Reads, Replays } from '@warledger/platform';
import { BUILT_IN_PACKS, builtInPack, CrusadePack } from '@warledger/rules';
import { Editions, RulesChoice } from './versions';

export const PackView = { ...CrusadePack, title: 'CrusadePack' };

const Packs = Type.Object({
  packs: Type.Array(Type.Object({ id: Type.String(), version: Type.Integer(), name: Type.String() })),
});

class PackChoice {
  @Field(Type.Optional(CrusadePack.properties.version)) version?: number;
}

@LeagueController('rules', 'Rules')
export class RulesController {
  constructor(private readonly editions: Editions) {}

  @Get()
  @Replays('visitor', "Show the league's pack with its house rules applied", PackView)
  async show(@Asking() caller: Caller, @Query() { version }: RulesChoice): Promise<CrusadePack> {
    return (await this.editions.edition(caller, version)).pack;
  }
}

@HostController('packs', 'Rules')
export class PacksController {
  @Get()
  @Reads('anyone', 'List the built-in rule packs', Packs)
  list(): Static<typeof Packs> {
    return { packs: BUILT_IN_PACKS.map(({ id, version, name }) => ({ id, version, name })) };
  }

  @Get(':id')
  @Reads('anyone', 'Show a built-in rule pack: its latest version, unless one is named', PackView)
  show(@Param('id') id: string, @Query() { version }: PackChoice): CrusadePack {
    return found(builtInPack(id, version), 'pack');
  }
}
