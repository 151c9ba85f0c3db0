import { Command } from 'commander';
import { listCommand } from './list/list.command';

void new Command('warledger').addCommand(listCommand()).parseAsync();
