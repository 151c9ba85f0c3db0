import { hostInOneProcess } from '../../apps/cli/src/host/one-process';
import { report, useLeagues } from '../battle-resolution/support';
import { eventually, mongoUri, useOwnWarledger, User } from '../support/warledger';
import { daysAgo, pace } from './support';

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger);

it('shields a force on leave, and pays it once a week across a restart and a second replica', async () => {
  const l = await league();
  const { path, organiser, ana, ben, a, b } = l;
  const attendance = `${path}/forces/${b.forceId}/attendance`;
  await pace(l, { leaveRp: 1 });
  const backdated = { attendance: 'on-leave', since: daysAgo(21, 3_000) };
  expect(await ben.refused('put', attendance, backdated)).toMatchObject({ status: 403 });
  await organiser.put(attendance, backdated);

  const away = { code: 'force-away-conflict', detail: expect.stringContaining('Brass Court is on leave') };
  expect(await ana.refused('post', l.battles, l.played([60, 55], [report(a)]))).toMatchObject(away);
  expect(await ana.refused('post', l.battles, l.planned())).toMatchObject(away);
  const challenge = { forceId: a.forceId, size: 'incursion', to: b.forceId };
  expect(await ana.refused('post', `${path}/challenges`, challenge)).toMatchObject(away);

  // Two weeks are owed at once, and the third ends while the servers come and go.
  const [replica] = await Promise.all([
    hostInOneProcess({ mongoUri: mongoUri(), databasePrefix: warledger.databasePrefix }),
    warledger.restart(),
  ]);
  try {
    const nextRpAt = new Date(Date.parse(backdated.since) + 28 * 86_400_000).toISOString();
    for (const reader of [ben, new User(replica.url)]) {
      await eventually(async () => expect(await reader.get(attendance)).toMatchObject({ nextRpAt }));
      await eventually(async () => expect(await reader.get(`${path}/cards/${b.forceId}`)).toMatchObject({ rp: 8 }));
    }
  } finally {
    await replica.stop();
  }

  await pace(l, {});
  const { forces } = await ana.get(`${path}/forces/absences`);
  expect(forces).toEqual([{ forceId: b.forceId, name: 'Brass Court', memberId: b.memberId, ...backdated }]);
  await ben.put(attendance, { attendance: 'active' });
  await l.claim();
  const { entries } = await ana.get(`${path}/timeline?force=${b.forceId}&limit=100`);
  expect(entries.filter(({ type }: { type: string }) => type === 'LeavePeriodEnded')).toHaveLength(3);
  expect(await l.cards(b)).toMatchObject({ rp: 8 });
});
