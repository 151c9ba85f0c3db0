import type { Feature } from '@warledger/platform';
import { Records } from './records';
import { RecordsController, WholeTablesController } from './records.controller';

export const recordsFeature: Feature = {
  controllers: [RecordsController, WholeTablesController],
  providers: [Records],
};
