import { changeAdmins } from '../../apps/cli/src/operate/admins';
import { audit } from '../../apps/cli/src/operate/audit';
import { hostOf } from '../operate/support';
import { PHONE, useBrowser } from '../support/browser';
import { eventually, foundLeague, useOwnWarledger, User } from '../support/warledger';

const warledger = useOwnWarledger();
const openTab = useBrowser(() => warledger.host.url);
const ledgerOf = (service: 'scoring' | 'roster' | 'chronicle') => warledger.host.services.get(service)!.ledger;
const metrics = async () => (await fetch(`${warledger.host.url}/metrics`)).text();

it("shows a host's admin the lag and what is parked, and resumes a league at a tap", async () => {
  const [olive, ana] = await Promise.all(['Olive', 'Ana'].map(warledger.signUp));
  const { id, path } = await foundLeague(ana, { name: 'The Ember Wars' });
  const startForce = (name: string) =>
    new User(ana.url, ana.headers).send('post', `${path}/forces`, { name, faction: 'Necrons' });

  expect(await changeAdmins(hostOf(warledger), {})).toEqual([]);
  await expect(changeAdmins(hostOf(warledger), { add: 'nobody@example.test' })).rejects.toThrow('No account has');
  const { email } = olive.account;
  expect(await changeAdmins(hostOf(warledger), { add: email.toUpperCase() })).toEqual([email]);
  const outsider = await openTab({ as: ana });
  await outsider.goto('/admin');
  await outsider.getByText('Only an admin of this host').waitFor();

  // The transport is down, and then loses roster's first commit. Scoring is also sent a damaged one.
  const transport = jest.spyOn(ledgerOf('chronicle').inbox.intake, 'receive');
  transport.mockRejectedValue(new Error('The transport is down'));
  await startForce('Ashen Host');
  await eventually(async () => expect(await metrics()).toContain('warledger_relay_lag_commits{service="roster"} 1'));
  const tab = await openTab({ as: olive, width: PHONE });
  await tab.goto('/account');
  await tab.getByRole('link', { name: 'Admin page' }).click();
  await tab.getByRole('row', { name: 'roster 1 0 0' }).waitFor();
  transport.mockResolvedValue();
  await eventually(async () => expect(await metrics()).toContain('warledger_relay_lag_commits{service="roster"} 0'));
  transport.mockRestore();
  await startForce('Brass Court');
  await ledgerOf('scoring').inbox.intake.receive(id, [{ hash: 'damaged', body: '{}' }]);

  const parked = (reason: string) => tab.getByRole('listitem').filter({ hasText: reason });
  const [gap, damage] = [parked('roster.2 arrived before roster.1'), parked('does not match its hash')];
  await gap.getByText('The Ember Wars has stopped in chronicle').waitFor();
  await damage.waitFor();
  await tab.inspect('admin-parked');
  expect((await audit(hostOf(warledger))).faults.map(({ kind }) => kind)).toEqual(['parked', 'parked']);

  await gap.getByRole('button', { name: 'Retry', exact: true }).click();
  await gap.waitFor({ state: 'detached' });
  await damage.getByRole('button', { name: 'Discard this copy and retry' }).click();
  await tab.getByText('No league is parked.').waitFor();
  await eventually(async () => expect((await ana.get(`${path}/standings`)).standings).toHaveLength(2));
  expect((await olive.refused('post', '/admin/retries', { service: 'scoring', leagueId: id })).status).toBe(404);

  const stuck = jest.spyOn(ledgerOf('scoring').inbox['handler'], 'react').mockRejectedValue(new Error('A fault'));
  await startForce('Cinder Guard');
  await parked(': A fault').waitFor();
  expect(await metrics()).toMatch(/warledger_consumer_lag_commits\{service="scoring",stage="inbox"\} [1-9]/);
  stuck.mockRestore();

  await tab.goto('/account');
  await changeAdmins(hostOf(warledger), { remove: email });
  expect((await olive.refused('get', '/admin/condition')).code).toBe('admin-forbidden');
});
