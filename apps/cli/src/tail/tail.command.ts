import { Command, InvalidArgumentError } from 'commander';
import { origin } from '../origin';
import type { TailOptions } from './tail';

function wholeFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function tailCommand(): Command {
  return new Command('tail')
    .description("print a league's events as they happen, as the holder of WARLEDGER_API_KEY if it is set")
    .argument('<league>', "the league's slug or id")
    .option('--url <url>', 'where Warledger is', origin, 'http://127.0.0.1:3000')
    .option('--after <number>', 'start after this event, where 0 is the beginning, and not from now', wholeFrom(0))
    .option('--type <names...>', 'print only these types, such as BattleConfirmed')
    .option('--limit <count>', 'stop after printing this many', wholeFrom(1))
    .option('--json', 'print each CloudEvent as a line of JSON')
    .action(async (league: string, options: TailOptions) => (await import('./tail')).tail(league, options));
}
