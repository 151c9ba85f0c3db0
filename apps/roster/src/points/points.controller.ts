import { Body, Param, Post } from '@nestjs/common';
import { accepted, Asking, Caller, Changes, Field, LeagueController, type Receipt } from '@warledger/platform';
import { Unit } from '@warledger/rules';
import { Catalogues } from '../catalogues/catalogues';
import type { ForceRequest } from '../force.decider';
import { listedEntryOf, type Force } from '../force.state';
import { Forces } from '../forces/forces';

class NewPoints {
  @Field(Unit.properties.points) points!: number;
}

@LeagueController('forces/:forceId/units/:unitId/points', 'Forces')
export class PointsController {
  constructor(
    private readonly forces: Forces,
    private readonly catalogues: Catalogues,
  ) {}

  @Post()
  @Changes('player', "Enter a unit's new price. If the catalogue prices the unit, it must be that price")
  reprice(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
    @Body() { points }: NewPoints,
  ): Promise<Receipt> {
    const repricing = async (force: Force): Promise<ForceRequest> => {
      const { unit } = accepted(listedEntryOf(force, unitId));
      accepted((await this.catalogues.current(caller.league))?.check({ ...unit, points }, force.faction, unit));
      return { type: 'RepriceUnit', data: { unitId, points } };
    };
    return this.forces.ask(caller, forceId, repricing, unitId);
  }
}
