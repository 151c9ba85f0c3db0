import { Command, Option } from 'commander';
import { watching } from './watching';
import { counted } from './wording';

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

export function republishCommand(): Command {
  return operatorCommand('republish', 'fill the Kafka topic from the chronicle, after a loss, a restore or a move')
    .option('--if-empty', 'leave alone a topic that has been filled before')
    .action(async (options: Options & { ifEmpty?: true }) => {
      const [{ atHost }, { atBrokers }] = await Promise.all([import('./databases'), import('./brokers')]);
      const { republish } = await import('./republish');
      const { data, ifEmpty } = options;
      const outcome = await atHost(data, (host) =>
        atBrokers(data, (brokers) => republish(host, { brokers, ifEmpty, ...watching() })),
      );
      const why = ifEmpty && outcome.commits === 0 ? ' With --if-empty, a topic that is filled is left alone.' : '';
      print(options, outcome, `Published ${counted(outcome.commits, 'commit')} to ${outcome.topic}.${why}`);
    });
}

export function adminsCommand(): Command {
  return operatorCommand('admins', "list, name or dismiss those who may open this host's admin page")
    .addOption(new Option('--add <email>', 'make this account an admin').conflicts('remove'))
    .option('--remove <email>', 'dismiss this admin')
    .action(async (options: Options & { add?: string; remove?: string }) => {
      const [{ atHost }, { changeAdmins }] = await Promise.all([import('./databases'), import('./admins')]);
      const admins = await atHost(options.data, (host) => changeAdmins(host, options));
      print(
        options,
        { admins },
        admins.length > 0 ? admins.join('\n') : 'This host has no admin. Name one with --add.',
      );
    });
}
