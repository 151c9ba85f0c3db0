import { crusade10e } from '@warledger/rules';
import { parse } from 'yaml';
import { packsCommand } from './packs.command';

async function packs(...args: string[]) {
  let printed = '';
  const log = jest.spyOn(console, 'log').mockImplementation((text) => (printed += text));
  const command = packsCommand();
  for (const each of command.commands) each.exitOverride().configureOutput({ writeErr: () => undefined });
  await command.parseAsync(args, { from: 'user' }).finally(() => log.mockRestore());
  return printed;
}

it('lists the packs', async () => {
  expect(await packs('list')).toContain('crusade-10e  version 1');
});

it('shows a pack as YAML or as JSON', async () => {
  expect(parse(await packs('show', 'crusade-10e'))).toEqual(crusade10e);
  expect(JSON.parse(await packs('show', 'crusade-10e', '--json'))).toEqual(crusade10e);
});

it('suggests a pack for a misspelt id', async () => {
  await expect(packs('show', 'crusade10')).rejects.toThrow('Did you mean crusade-10e?');
});

it("shows all of Nephilim's missions and secondaries, and today's packs", async () => {
  const { missions, secondaries } = JSON.parse(await packs('show', 'nephilim-9e', '--json'));
  expect([missions.length, secondaries.length]).toEqual([18, 118]);
  expect(parse(await packs('show', 'matched-10e')).caps.primary).toBe(50);
  expect(parse(await packs('show', 'matched-11e')).caps.primary).toBe(45);
});
