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
      const { listPacks } = await import('@warledger/rules/packs');
      const listed = listPacks();
      const lines = listed.map(({ id, version, name }) => `${id}  version ${version}  ${name}`);
      console.log(json ? JSON.stringify({ packs: listed }, null, 2) : lines.join('\n'));
    });
  packs
    .command('show')
    .description('print every number and table of a pack, as YAML')
    .argument('<id>', "the pack's id, such as crusade-10e")
    .option('--json', 'print the pack as JSON')
    .action(async (id: string, { json }: Format, command: Command) => {
      const { suggest } = await import('@warledger/rules');
      const { findPack, listPacks } = await import('@warledger/rules/packs');
      const { stringify } = await import('yaml');
      const ids = [...new Set(listPacks().map((pack) => pack.id))];
      const pack = findPack(id) ?? command.error(`There is no pack called ${id}. ${suggest(id, ids)}`);
      const options = { aliasDuplicateObjects: false, lineWidth: 120 };
      console.log(json ? JSON.stringify(pack, null, 2) : stringify(pack, options).trimEnd());
    });
  return packs;
}
