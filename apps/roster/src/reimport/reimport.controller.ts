import { Body, Param, Post } from '@nestjs/common';
import { Refusal } from '@warledger/ledger';
import { Asking, Caller, LeagueController, Reads, TakesFile } from '@warledger/platform';
import { Catalogues } from '../catalogues/catalogues';
import { fillList } from '../catalogues/fill-list';
import { Forces } from '../forces/forces';
import { ListReaders } from '../imports/list-readers';
import { MAX_UNITS } from '../units/units.decider';
import { compare, Comparison, withSettledMatches } from './compare';

@LeagueController('forces/:forceId/imports', 'Imports')
export class ReimportController {
  constructor(
    private readonly forces: Forces,
    private readonly readers: ListReaders,
    private readonly catalogues: Catalogues,
  ) {}

  @Post('compare')
  @TakesFile('A newer version of the army list, as a file or as pasted text.')
  @Reads('player', 'Show how a list differs from this force, and what would settle it. Nothing is written', Comparison)
  async compare(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() file: Buffer | undefined,
  ): Promise<Comparison> {
    const force = await this.forces.controlled(caller, forceId);
    const read = await this.readers.read(caller.account.id, file);
    if (read.units.length > MAX_UNITS) {
      throw new Refusal('too-many-units', `The list has ${read.units.length} units; a force can have ${MAX_UNITS}.`);
    }
    const { faction } = force;
    const shelf = await this.catalogues.current(caller.league);
    const { list, matches } = await fillList(read, shelf, faction);
    const { pack, byOrganiser } = await this.forces.standing(caller);
    const mayBeEnhanced = byOrganiser || !(await this.forces.hasFought(caller, forceId));
    return compare({ pack, shelf, faction }, force, withSettledMatches(force, list, matches), mayBeEnhanced);
  }
}
