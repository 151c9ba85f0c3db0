import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Asking, Caller, Field, found, HostController, LeagueController, Reads, Replays } from '@warledger/platform';
import { CrusadePack, oneOf } from '@warledger/rules';
import { findPack, listPacks, PACK_KINDS, type NamedPack } from '@warledger/rules/packs';
import { Editions, RulesChoice } from './versions';

export const PackView = { ...CrusadePack, title: 'CrusadePack' };

const named = { id: Type.String(), version: Type.Integer(), name: Type.String() };

const Packs = Type.Object({
  packs: Type.Array(Type.Object({ ...named, kind: oneOf(PACK_KINDS, 'Crusade rules, missions, or core rules.') })),
});

const AnyPack = Type.Object(named, {
  additionalProperties: true,
  description: 'A pack, in the form of its kind: a Crusade pack is a CrusadePack.',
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
    return { packs: listPacks() };
  }

  @Get(':id')
  @Reads('anyone', 'Show a built-in rule pack: its latest version, unless one is named', AnyPack)
  show(@Param('id') id: string, @Query() { version }: PackChoice): NamedPack {
    return found(findPack(id, version), 'pack');
  }
}
