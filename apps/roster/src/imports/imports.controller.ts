import { Body, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Asking, Caller, Creates, Field, LeagueController, Reads, TakesFile, type Receipt } from '@warledger/platform';
import { Catalogues } from '../catalogues/catalogues';
import { Forces } from '../forces/forces';
import { ListReaders } from './list-readers';
import { ImportPreview, previewImport, unstartedForce } from './preview';
import { ForcePast, ImportedUnits, recorded, type ImportedUnit, type ReviewedImport } from './reviewed-import';

const A_LIST = 'An army list in any format that Warledger reads, as a file or as pasted text.';
const Ignored = Type.Optional(Type.Unknown({ description: 'Ignored, so that a preview can be sent back whole.' }));

class NewImport implements ReviewedImport {
  @Field(ImportedUnits) units!: ImportedUnit[];
  @Field(Type.Optional(ForcePast)) openingBalance?: ForcePast;
  @Field(Ignored) list?: unknown;
  @Field(Ignored) outcome?: unknown;
  @Field(Ignored) warnings?: unknown;
  @Field(Ignored) matches?: unknown;
}

@LeagueController('lists', 'Imports')
export class ListsController {
  constructor(
    private readonly forces: Forces,
    private readonly readers: ListReaders,
    private readonly catalogues: Catalogues,
  ) {}

  @Post('preview')
  @TakesFile(A_LIST)
  @Reads('player', 'Show what a list would bring to a new force. Nothing is written', ImportPreview)
  async preview(@Asking() caller: Caller, @Body() file: Buffer | undefined): Promise<ImportPreview> {
    const list = await this.readers.read(caller.account.id, file);
    const standing = await this.forces.standing(caller);
    const shelf = await this.catalogues.current(caller.league);
    return previewImport(standing, unstartedForce(list, standing), { hasHistory: false }, list, shelf);
  }
}

@LeagueController('forces/:forceId/imports', 'Imports')
export class ImportsController {
  constructor(
    private readonly forces: Forces,
    private readonly readers: ListReaders,
    private readonly catalogues: Catalogues,
  ) {}

  @Post('preview')
  @TakesFile(A_LIST)
  @Reads('player', 'Show what a list would bring to this force. Nothing is written', ImportPreview)
  async preview(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() file: Buffer | undefined,
  ): Promise<ImportPreview> {
    const force = await this.forces.controlled(caller, forceId);
    const list = await this.readers.read(caller.account.id, file);
    return previewImport(
      await this.forces.standing(caller),
      force,
      await this.pastOf(caller, forceId),
      list,
      await this.catalogues.current(caller.league),
    );
  }

  @Post()
  @Creates('player', 'Add reviewed units, all or none. An import that brings a past waits for an organiser')
  submit(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: NewImport): Promise<Receipt> {
    const importId = caller.newId('import');
    return this.forces.ask(
      caller,
      forceId,
      async ({ faction }) => {
        const imported = recorded(body, faction, (index) => caller.newId('unit', index));
        // An untidy record is for the organiser to judge.
        const units = imported.balance ? [] : imported.units.map(({ unit }) => unit);
        await this.catalogues.mustAllow(caller.league, faction, units);
        return {
          type: 'ImportUnits',
          data: { importId, ...imported, ...(await this.pastOf(caller, forceId)) },
        };
      },
      importId,
    );
  }

  private async pastOf(caller: Caller, forceId: string): Promise<{ hasHistory: boolean; hasFought: boolean }> {
    const { forces } = this;
    return { hasHistory: await forces.hasHistory(caller, forceId), hasFought: await forces.hasFought(caller, forceId) };
  }
}
