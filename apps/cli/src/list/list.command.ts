import { LIST_LIMITS, readArmyList, UnreadableList } from '@warledger/army-lists';
import { Command } from 'commander';
import { readFileUpTo } from '../read-file';
import { listTable } from './list-table';

export function listCommand(): Command {
  return new Command('list')
    .description('read an army list and print its units')
    .argument('<file>', 'a roster file, a text list, or an Order of Battle as CSV or xlsx')
    .option('--json', 'print the list as JSON')
    .action(async (file: string, options: { json?: true }, command: Command) => {
      const bytes = await readFileUpTo(file, LIST_LIMITS.bytes).catch((error: unknown) =>
        command.error((error as Error).message),
      );
      const list = await readArmyList(bytes).catch((error: unknown) => {
        if (error instanceof UnreadableList) command.error(error.message);
        throw error;
      });
      console.log(options.json ? JSON.stringify(list, null, 2) : listTable(list));
    });
}
