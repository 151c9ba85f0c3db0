import type { OpenAPIObject } from '@nestjs/swagger';
import type { Transport } from '@warledger/ledger';
import type { mongo } from 'mongoose';

/** What a running service stands on. */
export abstract class Runtime {
  /** The service's own database, for primary data that is kept outside the log. */
  abstract readonly database: mongo.Db;
  abstract readonly transport: Transport;
  abstract describe(): OpenAPIObject;
}
