import type { OpenAPIObject } from '@nestjs/swagger';
import type { Transport } from '@warledger/ledger';
import type { mongo } from 'mongoose';

/** What a running service stands on. */
export class Runtime {
  constructor(
    /** The service's own database, for primary data that is kept outside the log. */
    readonly database: mongo.Db,
    readonly transport: Transport,
    readonly describe: () => OpenAPIObject,
  ) {}
}
