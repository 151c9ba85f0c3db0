import { Command } from 'commander';

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check a league's archive offline; exits 0 only if it is intact")
    .argument('<archive>', 'the archive, gzipped or not')
    .option('--receipt <file>', 'an earlier checkpoint, which must still be part of this history')
    .option('--key <key>', "the host's public key, or a file that holds it, which must have signed the archive")
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string, options: { receipt?: string; key?: string; json?: true }) => {
      const { verdictText, verifyFile } = await import('./verify');
      const verdict = await verifyFile(file, options, console.error);
      console.log(options.json ? JSON.stringify(verdict, null, 2) : verdictText(verdict, options));
      process.exitCode = verdict.intact ? 0 : 1;
    });
}

export function importCommand(): Command {
  return new Command('import')
    .description('restore a league from its archive, and print the link with which its owner claims it')
    .argument('<archive>', 'the archive, gzipped or not')
    .option('--data <folder>', 'where everything is kept, unless MONGODB_URI is set', '.warledger')
    .option('--slug <slug>', "the league's name in addresses here, if not the one that it had")
    .option('--receipt <file>', 'as for verify')
    .option('--key <key>', 'as for verify')
    .option('--json', 'print the outcome as JSON')
    .action(
      async (file: string, options: { data: string; slug?: string; receipt?: string; key?: string; json?: true }) => {
        const { importFile, importedText } = await import('./import');
        const imported = await importFile(file, options, process.env, console.error);
        console.log(options.json ? JSON.stringify(imported, null, 2) : importedText(imported));
      },
    );
}
