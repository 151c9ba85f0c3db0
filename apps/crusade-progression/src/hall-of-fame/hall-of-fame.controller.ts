import { Get, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { FamedUnit, Feat, id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, LeagueController, Leagues, PageSize, Replays } from '@warledger/platform';
import { fame, mostFamed } from './fame';

class HallOfFameQuery {
  @Field(Type.Optional(id('a season. Without it, all seasons count'))) season?: string;
  @Field(Type.Optional(Feat)) by?: Feat;
  @Field(PageSize) limit?: number;
}

const HallOfFame = Type.Object({ units: Type.Array(FamedUnit, { description: 'The best first.' }) });

@LeagueController('cards/hall-of-fame', 'Records')
export class HallOfFameController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  @Get()
  @Replays('visitor', 'List the units with the most XP, kills, honours or battles survived', HallOfFame)
  async list(
    @Asking() { league, asOf }: Caller,
    @Query() { season, by = 'xp', limit = 10 }: HallOfFameQuery,
  ): Promise<Static<typeof HallOfFame>> {
    if (season) await this.leagues.season(league, season);
    const model = this.ledger.read(fame);
    const sort = { [`best.${by}`]: -1, forceId: 1 } as const;
    const forces =
      asOf === undefined
        ? await model.find(league, { where: season ? { seasonId: season } : {}, sort, limit })
        : [...(await model.replay(league, asOf)).values()].filter(({ seasonId }) => !season || seasonId === season);
    return { units: mostFamed(forces, by, limit) };
  }
}
