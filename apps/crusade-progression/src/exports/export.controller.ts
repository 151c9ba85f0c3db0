import { Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { Type } from '@sinclair/typebox';
import { SHEET_MEDIA_TYPES, writeOrderOfBattle, type SheetFormat } from '@warledger/army-lists';
import { Allow, Asking, Caller, Field, fileNameOf, LeagueController } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { Forces } from '../force/forces';
import { sheetOf } from './sheet';

const FILE = { schema: { type: 'string', format: 'binary' } };

class ExportQuery {
  @Field(Type.Optional(oneOf(['csv', 'xlsx'], 'CSV, unless stated.'))) format?: SheetFormat;
}

@LeagueController('cards/:forceId/export', 'Crusade cards')
export class ExportController {
  constructor(private readonly forces: Forces) {}

  @Get()
  @Allow('visitor', true)
  @ApiOperation({ summary: 'Download the Order of Battle, with XP, honours and scars, as a spreadsheet' })
  @ApiQuery({ name: 'at', required: false, type: String, description: 'An earlier moment.' })
  @ApiResponse({
    status: 200,
    description: 'A sheet that can be imported again.',
    content: { 'text/csv': FILE, [SHEET_MEDIA_TYPES.xlsx]: FILE },
  })
  async download(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Query() { format = 'csv' }: ExportQuery,
  ): Promise<StreamableFile> {
    const { books } = (await this.forces.read(caller, forceId)).state;
    return new StreamableFile(writeOrderOfBattle(sheetOf(books), format), {
      type: SHEET_MEDIA_TYPES[format],
      disposition: `attachment; filename="${fileNameOf(books.name, 'order-of-battle')}.${format}"`,
    });
  }
}
