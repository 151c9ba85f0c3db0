import { Command } from 'commander';

interface Format {
  readonly json?: true;
}

export function packsCommand(): Command {
  const packs = new Command('packs').description('show the built-in rule packs');
  packs
    .command('list')
    .description('list the packs')
    .option('--json', 'print the list as JSON')
    .action(async ({ json }: Format) => {
      const { BUILT_IN_PACKS } = await import('@warledger/rules');
      const listed = BUILT_IN_PACKS.map(({ id, version, name }) => ({ id, version, name }));
      const lines = listed.map(({ id, version, name }) => `${id}  version ${version}  ${name}`);
      console.log(json ? JSON.stringify({ packs: listed }, null, 2) : lines.join('\n'));
    });
  packs
    .command('show')
    .description('print every number and table of a pack, as YAML')
    .argument('<id>', "the pack's id, such as crusade-10e")
    .option('--json', 'print the pack as JSON')
    .action(async (id: string, { json }: Format, command: Command) => {
      const { BUILT_IN_PACKS, builtInPack, suggest } = await import('@warledger/rules');
      const { stringify } = await import('yaml');
      const ids = [...new Set(BUILT_IN_PACKS.map((pack) => pack.id))];
      const pack = builtInPack(id) ?? command.error(`There is no pack called ${id}. ${suggest(id, ids)}`);
      const options = { aliasDuplicateObjects: false, lineWidth: 120 };
      console.log(json ? JSON.stringify(pack, null, 2) : stringify(pack, options).trimEnd());
    });
  return packs;
}
