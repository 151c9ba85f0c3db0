import { Body, Post, type OnApplicationShutdown } from '@nestjs/common';
import { accepted, Field, HostController, Reads } from '@warledger/platform';
import type { Refused } from '@warledger/rules';
import { Measurements, Table } from '@warledger/rules/measuring';
import { Lane } from '../odds/lane';

/** A table with more models has a thread of its own, so that it delays no ordinary one. */
const USUAL_MODELS = 200;

class TableToMeasure implements Table {
  @Field(Table.properties.edition) edition!: Table['edition'];
  @Field(Table.properties.positionsIn) positionsIn?: Table['positionsIn'];
  @Field(Table.properties.basesIn) basesIn?: Table['basesIn'];
  @Field(Table.properties.battlefield) battlefield?: Table['battlefield'];
  @Field(Table.properties.round) round?: number;
  @Field(Table.properties.units) units!: Table['units'];
  @Field(Table.properties.objectives) objectives?: Table['objectives'];
  @Field(Table.properties.zones) zones?: Table['zones'];
}

@HostController('measurements', 'Measuring')
export class MeasuringController implements OnApplicationShutdown {
  private readonly usual = new Lane<Table, Measurements | Refused>(__filename, 'measuring-worker', 32);
  private readonly crowded = new Lane<Table, Measurements | Refused>(__filename, 'measuring-worker', 8);

  @Post()
  @Reads('anyone', 'Measure coherency, Engagement Range, objectives and set-up distances', Measurements)
  async measure(@Body() table: TableToMeasure): Promise<Measurements> {
    const models = table.units.reduce((count, unit) => count + unit.models.length, 0);
    return accepted(await (models > USUAL_MODELS ? this.crowded : this.usual).run(table));
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.usual.close(), this.crowded.close()]);
  }
}
