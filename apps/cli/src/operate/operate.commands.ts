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

export function backupCommand(): Command {
  return operatorCommand('backup', 'write everything that the host keeps to one file, while it runs or not')
    .argument('<file>', 'the file to make; it holds secrets, so only you may read it')
    .action(async (file: string, options: Options) => {
      const [{ atHost }, { backup, contentsText }] = await Promise.all([import('./databases'), import('./backup')]);
      const contents = await atHost(options.data, (host) => backup(host, file, watching()));
      print(options, contents, `${file} holds ${contentsText(contents)}.`);
    });
}

export function restoreCommand(): Command {
  return operatorCommand('restore', 'put a backup into an empty host, running or not')
    .argument('<file>', 'the backup')
    .option('--check', 'only check that the backup is whole')
    .action(async (file: string, options: Options & { check?: true }) => {
      const [{ atHost }, { contentsText }] = await Promise.all([import('./databases'), import('./backup')]);
      const [{ checkBackup }, { restore }] = await Promise.all([import('./check-backup'), import('./restore')]);
      const watch = watching();
      const backup = await checkBackup(file, watch);
      if (!options.check) await atHost(options.data, (host) => restore(host, backup, watch), true);
      const outcome = options.check ? `${file} is whole. It holds` : 'Restored';
      print(options, backup.contents, `${outcome} ${contentsText(backup.contents)}.`);
    });
}
