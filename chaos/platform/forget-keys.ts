import { randomUUID } from 'node:crypto';
import { Ledger, type Command, type Commit } from '@warledger/ledger';

// Loaded into each service by --break-deduplication, to show that a run can fail: every retry looks like a new command.
// eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on the same ledger
const { execute } = Ledger.prototype;
Ledger.prototype.execute = function (this: Ledger, command: Command): Promise<Commit> {
  return execute.call(
    this,
    command.key.startsWith('command:') ? { ...command, key: `command:${randomUUID()}` } : command,
  );
};
