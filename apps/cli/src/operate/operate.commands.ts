import { Command } from 'commander';
import { watching } from './watching';

interface Options {
  readonly data: string;
  readonly json?: true;
}

function operatorCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--data <folder>', 'where everything is kept, unless MONGODB_URI is set', '.warledger')
    .option('--json', 'print the outcome as JSON');
}

function print({ json }: Options, outcome: object, text: string): void {
  console.log(json ? JSON.stringify(outcome, null, 2) : text);
}

export function auditCommand(): Command {
  const description = 'check every chain, and compare every read model with a fresh fold; exits 0 only if all is well';
  return operatorCommand('audit', description).action(async (options: Options) => {
    const [{ atHost }, { audit, auditText }] = await Promise.all([import('./databases'), import('./audit')]);
    const found = await atHost(options.data, (host) => audit(host, watching()));
    print(options, found, auditText(found));
    process.exitCode = found.ok ? 0 : 1;
  });
}

export function rebuildCommand(): Command {
  return operatorCommand('rebuild', 'fold every read model again from the logs, while reads and writes go on')
    .option('--service <name>', 'rebuild only this service')
    .action(async (options: Options & { service?: string }) => {
      const [{ atHost }, { rebuild }] = await Promise.all([import('./databases'), import('./rebuild')]);
      const services = await atHost(options.data, (host) => rebuild(host, options.service, watching()));
      print(options, { services }, `Rebuilt ${services.join(', ')}.`);
    });
}
