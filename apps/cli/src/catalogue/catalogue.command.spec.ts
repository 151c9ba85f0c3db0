import { join } from 'node:path';
import { catalogueCommand } from './catalogue.command';

const example = join(__dirname, '../../../../docs/examples/discipline-masters.yaml');
const run = (...args: string[]) =>
  catalogueCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => undefined })
    .parseAsync(args, { from: 'user' });

const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
afterAll(() => log.mockRestore());

it('prints a summary', async () => {
  await run(example);
  expect(log.mock.lastCall?.[0].split('\n')).toEqual([
    'The Horus Heresy 3rd Edition',
    '',
    'Faction             Datasheets  Leaders  Enhancements  Detachments',
    'Imperialis Militia           1        0             0            0',
  ]);
});

it('prints JSON alone', async () => {
  await run(example, '--json');
  expect(JSON.parse(log.mock.lastCall?.[0])).toMatchObject({
    catalogue: { datasheets: [{ name: 'Discipline Master Cadre' }] },
    warnings: [],
  });
});

it('names the file that it cannot read', async () => {
  await expect(run(example, 'missing.cat')).rejects.toThrow('Cannot read missing.cat: there is no such file.');
  await expect(run(join(__dirname, 'catalogue-summary.ts'))).rejects.toThrow('catalogue-summary.ts is not a catalogue');
});
