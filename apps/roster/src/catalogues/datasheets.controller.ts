import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { accepted, Asking, Caller, Field, found, LeagueController, PageSize, Reads } from '@warledger/platform';
import { buildUnit, label, Loadout, priceLoadout, type Datasheet } from '@warledger/rules';
import { entryOf } from '../force.state';
import { Forces } from '../forces/forces';
import { Catalogues } from './catalogues';
import { listingFor } from './unit-listing';
import { DatasheetList, NamedDatasheet, Quote, UnitListing } from './views';

const DEFAULT_FOUND = 50;
const Faction = Type.Optional(label('An army, whose own datasheets come first.'));

class DatasheetSearch {
  @Field(Type.Optional(Type.String({ maxLength: 200, description: 'Words of its name.' }))) q?: string;
  @Field(Faction) faction?: string;
  @Field(PageSize) limit?: number;
}

class DatasheetName {
  @Field(label("The datasheet's name.")) name!: string;
  @Field(Faction) faction?: string;
}

class LoadoutToPrice extends DatasheetName {
  @Field(Loadout) loadout!: Loadout;
}

/** For members only, even in a public league: the data is its publisher's. */
@LeagueController('catalogues', 'Catalogues')
export class DatasheetsController {
  constructor(private readonly catalogues: Catalogues) {}

  @Get('datasheets')
  @Reads('player', 'Search the datasheets. Without a catalogue there are none', DatasheetList)
  async search(@Asking() caller: Caller, @Query() search: DatasheetSearch): Promise<DatasheetList> {
    const { q = '', faction, limit = DEFAULT_FOUND } = search;
    const all = (await this.catalogues.current(caller.league))?.search(q, faction) ?? [];
    const datasheets = all
      .slice(0, limit)
      .map(({ name, faction, keywords, sizes, legends }) => ({ name, faction, keywords, sizes, legends }));
    return { datasheets, total: all.length };
  }

  @Get('datasheet')
  @Reads('player', 'Show a datasheet, with its profiles, sizes and options', NamedDatasheet)
  async show(@Asking() caller: Caller, @Query() { name, faction }: DatasheetName): Promise<Datasheet> {
    return found((await this.catalogues.current(caller.league))?.named(name, faction), 'datasheet');
  }

  @Post('quote')
  @Reads('player', 'Price a loadout, or say what is illegal about it. Nothing is written', Quote)
  async quote(@Asking() caller: Caller, @Body() body: LoadoutToPrice): Promise<Quote> {
    const datasheet = await this.show(caller, body);
    return { ...accepted(priceLoadout(datasheet, body.loadout)), unit: accepted(buildUnit(datasheet, body.loadout)) };
  }
}

@LeagueController('forces/:forceId/units/:unitId/datasheet', 'Catalogues')
export class UnitListingController {
  constructor(
    private readonly catalogues: Catalogues,
    private readonly forces: Forces,
  ) {}

  @Get()
  @Reads('player', "Show a unit's datasheet, and the sizes and Enhancements open to it", UnitListing)
  async show(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<UnitListing> {
    const force = await this.forces.get(caller, forceId);
    const { unit } = accepted(entryOf(force, unitId));
    return listingFor(await this.catalogues.current(caller.league), force.faction, unit);
  }
}
