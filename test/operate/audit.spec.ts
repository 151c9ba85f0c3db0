import { audit } from '../../apps/cli/src/operate/audit';
import { rebuild } from '../../apps/cli/src/operate/rebuild';
import { useLeagues } from '../battle-resolution/support';
import { allEvents } from '../chronicle/support';
import { eventually, useOwnWarledger } from '../support/warledger';
import { hostOf, useCollections } from './support';

jest.setTimeout(120_000);

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger as never);
const collections = useCollections();
const collection = (service: string, name: string) => collections(warledger, service, name);
const faults = async () =>
  (await audit(hostOf(warledger))).faults.map((each) => `${each.service} ${each.collection}: ${each.detail}`);
const save = () => Promise.all([...warledger.host.services.values()].map(({ ledger }) => ledger.save()));

let played: Awaited<ReturnType<typeof league>>;
beforeAll(async () => {
  played = await league();
  await played.conclude();
  await allEvents(played.organiser, played.path);
  await save();
});

it('finds all well while people play', async () => {
  const [, found] = await Promise.all([played.conclude(), audit(hostOf(warledger))]);
  expect(found).toMatchObject({ ok: true, leagues: 1, faults: [] });
  expect(found.documents).toBeGreaterThan(20);
});

it('does not call a host well that is not there', async () => {
  await expect(audit(hostOf({ databasePrefix: 'mistyped' }))).rejects.toThrow('no database mistyped-chronicle');
});

it('finds wrong, missing and stray documents, and a rebuild mends them under a running host', async () => {
  const { a, b, id, organiser, path } = played;
  await save();
  const [{ name: view }] = [...warledger.host.services.get('roster')!.ledger['readModels'].all.keys()].map((each) => ({
    name: `${each.name}.v${each.version}`,
  }));
  const forces = collection('roster', view);
  await forces.updateOne({ _id: `${id}/${a.forceId}` }, { $set: { 'value.name': 'Vandalised' } });
  await forces.deleteOne({ _id: `${id}/${b.forceId}` });
  await forces.insertOne({ _id: `${id}/stray`, league: id, sequence: 1, value: {} });
  await collection('chronicle', 'order.v1').updateOne({ _id: `${id}/roster.1` }, { $inc: { events: 1 } });
  expect((await faults()).sort()).toEqual(
    [
      `roster ${view}: ${a.forceId} differs from a fresh fold`,
      `roster ${view}: ${b.forceId} is missing`,
      `roster ${view}: stray should not be there`,
      'chronicle order.v1: roster.1 is not numbered as it should be',
    ].sort(),
  );

  // A restart makes the host read the damage, and so remember it.
  await warledger.restart();
  const name = async () => (await organiser.get(`${path}/forces/${a.forceId}`)).name;
  expect(await name()).toBe('Vandalised');
  const progress: string[] = [];
  let isDone = false;
  const rebuilding = rebuild(hostOf(warledger), undefined, { progress: (line) => progress.push(line) });
  void rebuilding.finally(() => (isDone = true));
  while (!isDone) expect((await played.standing(a)).wins).toBe(2);
  await rebuilding;
  expect(progress).toContainEqual(expect.stringMatching(/^Rebuilding the read models of roster: commit (\d+) of \1$/));

  await played.addUnit(played.ana, a.forceId, 'Latecomer');
  await eventually(async () => expect(await name()).toBe('Ashen Host'));
  await save();
  expect(await faults()).toEqual([]);
});

it('finds an altered commit, a lost one, and a copy that no log has', async () => {
  const { id } = played;
  const altered = await collection('roster', 'log').findOne({ league: id, sequence: 1 });
  await collection('roster', 'log').updateOne(altered, { $set: { body: altered.body.replace('Ashen', 'Rusty') } });
  await collection('chronicle', 'inbox').deleteOne({ league: id, source: 'league', position: 2 });
  const last = await collection('scoring', 'log').findOneAndDelete({ league: id }, { sort: { sequence: -1 } });
  expect(await faults()).toEqual(
    expect.arrayContaining([
      'roster log: roster.1 does not match its hash',
      'chronicle inbox: league.3 arrived before league.2',
      `gateway inbox: scoring.${last.sequence} is not in the log`,
    ]),
  );
});
