import { Command, InvalidArgumentError } from 'commander';
import type { ServeOptions } from './serve';

function port(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run Warledger until it is stopped')
    .option('--port <number>', 'the port to listen on, or 0 for any free one', port, 3000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--data <folder>', 'where everything is kept', '.warledger')
    .option('--demo', 'make the demo league, once')
    .option('--kafka', 'run each service in its own process, over Kafka')
    .action(async (options: ServeOptions) => (await import('./serve')).serve(options));
}
