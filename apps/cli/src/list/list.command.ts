import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LIST_LIMITS, readArmyList, UnreadableList } from '@warledger/army-lists';
import { Command } from 'commander';
import { listTable } from './list-table';

const FILE_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
]);

export function listCommand(): Command {
  return new Command('list')
    .description('read an army list and print its units')
    .argument('<file>', 'a roster file, a text list, or an Order of Battle as CSV or xlsx')
    .option('--json', 'print the list as JSON')
    .action(async (file: string, options: { json?: true }, command: Command) => {
      // One byte past the limit is enough for the reader to refuse a file of any size.
      const bytes = await buffer(createReadStream(file, { end: LIST_LIMITS.bytes })).catch((error: unknown) => {
        const { code = '', message } = error as NodeJS.ErrnoException;
        return command.error(`Cannot read ${file}: ${FILE_FAULTS.get(code) ?? message}.`);
      });
      const list = await readArmyList(bytes).catch((error: unknown) => {
        if (error instanceof UnreadableList) command.error(error.message);
        throw error;
      });
      console.log(options.json ? JSON.stringify(list, null, 2) : listTable(list));
    });
}
