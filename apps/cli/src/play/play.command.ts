import { Command } from 'commander';
import { origin } from '../origin';
import type { PlayFileOptions } from './play-file';

export function playCommand(): Command {
  return new Command('play')
    .description('play a season script in a new league, and print the result')
    .argument('<file>', 'a season script, in JSON or YAML')
    .option('--json', 'print the result as JSON')
    .option('--url <url>', 'play there, as the holder of WARLEDGER_API_KEY, and not on a throw-away Warledger', origin)
    .action(async (file: string, options: PlayFileOptions) => (await import('./play-file')).playFile(file, options));
}
