import { Command } from 'commander';
import { readFileUpTo } from '../read-file';

export function oddsCommand(): Command {
  return new Command('odds')
    .description("work out the exact odds of a unit's attacks")
    .argument('<file>', 'the edition, weapons, target and modifiers, as JSON or YAML')
    .option('--json', 'print the odds as JSON')
    .action(async (file: string, { json }: { json?: true }) => {
      const { MAX_CASE_BYTES } = await import('@warledger/rules/odds');
      const { oddsOfFile } = await import('./read-case');
      const { oddsText } = await import('./odds-text');
      const odds = oddsOfFile(await readFileUpTo(file, MAX_CASE_BYTES));
      console.log(json ? JSON.stringify(odds, null, 2) : oddsText(odds));
    });
}
