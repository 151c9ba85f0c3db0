import { newRecruitCrusadeJson } from '../../libs/army-lists/src/testing';
import { eventually, foundLeague, useOwnWarledger, type User } from '../support/warledger';

const warledger = useOwnWarledger();
let owner: User, ada: User, bram: User;

beforeAll(async () => {
  [owner, ada, bram] = await Promise.all(['Warden', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp));
});

async function newLeague(settings = {}) {
  const league = await foundLeague(owner, settings);
  const [, bramId] = await Promise.all([league.admit(ada), league.admit(bram)]);
  const start = async (user: User, name: string) =>
    (await user.post(`${league.path}/forces`, { name, faction: 'NECRONS' })).id;
  const [ash, iron] = await Promise.all([start(ada, 'Ashen Host'), start(bram, 'Iron Vow')]);
  const noticesOf = async (user: User) =>
    (await user.get('/me/notices?limit=100')).notices.filter((each: any) => each.league.id === league.id);
  /** Waits until a user has just these kinds, newest first. */
  const told = (user: User, ...kinds: string[]) =>
    eventually(async () => {
      const notices = await noticesOf(user);
      expect(notices.map((each: any) => each.kind)).toEqual(kinds);
      return notices;
    });
  const report = async () => {
    const forces = [
      { forceId: ash, vp: 60 },
      { forceId: iron, vp: 45 },
    ];
    const { id } = await ada.post(`${league.path}/battles`, { size: 'incursion', forces });
    return { battleId: id, battle: `${league.path}/battles/${id}` };
  };
  return { ...league, bramId, ash, told, report };
}

it('asks the opponent to confirm, and tells the reporter when they have', async () => {
  const { slug, told, report } = await newLeague();
  const { battleId, battle } = await report();
  expect(await told(bram, 'result-reported')).toMatchObject([
    { league: { slug }, about: { battleId }, read: false, settled: false },
  ]);
  await bram.post(`${battle}/confirmation`, {});
  expect(await told(ada, 'result-confirmed')).toMatchObject([
    { sentence: 'The result is confirmed: Ashen Host 60, Iron Vow 45.' },
  ]);
  expect(await told(bram, 'result-reported')).toMatchObject([{ settled: true }]);
  await told(owner);
});

it('tells of a deadline that is coming and of one that has passed', async () => {
  const { told, report } = await newLeague({ confirmationHours: 0.0005 });
  await report();
  await told(bram, 'deadline-passed', 'deadline-near', 'result-reported');
  await told(ada, 'deadline-passed');
});

it('takes a dispute and its answer to the other side and the organisers', async () => {
  const { told, report } = await newLeague();
  const { battle } = await report();
  await bram.post(`${battle}/dispute`, { statement: 'I held the relic.' });
  await ada.post(`${battle}/statements`, { statement: 'Not at the end.' });
  await told(owner, 'dispute-answered', 'dispute-opened');
  await told(bram, 'dispute-answered', 'result-reported');
  expect(await told(ada, 'dispute-opened')).toMatchObject([
    { sentence: 'Iron Vow disputes the battle of Ashen Host and Iron Vow.' },
  ]);
});

it('tells organisers alone of imports and applicants, and an applicant of their approval', async () => {
  const { path, ash, told } = await newLeague();
  const imports = `${path}/forces/${ash}/imports`;
  const { id: importId } = await ada.post(imports, await ada.post(`${imports}/preview`, newRecruitCrusadeJson));
  await owner.patch(path, { approveMembers: true });
  const cass = await warledger.signUp('Cass');
  const { id: memberId } = await cass.post(
    `/invitations/${(await owner.post(`${path}/invitations`, {})).token}/accept`,
  );
  expect(await told(owner, 'applicant-waiting', 'import-waiting')).toMatchObject([
    { about: { memberId } },
    { about: { forceId: ash, importId } },
  ]);
  await told(bram);
  await owner.post(`${path}/announcements`, { text: 'Before Cass was let in' });
  await told(cass);
  await owner.post(`${path}/applicants/approve`, { memberIds: [memberId] });
  await told(cass, 'application-approved');
});

it('takes back a hidden announcement, and tells one who has left nothing', async () => {
  const { path, bramId, told } = await newLeague();
  const { id } = await owner.post(`${path}/announcements`, { text: 'Round two is on Friday.' });
  await told(bram, 'announcement-made');
  await bram.delete(`${path}/members/${bramId}`);
  await told(bram);
  await told(ada, 'announcement-made');
  await owner.put(`${path}/announcements/${id}/hidden`, { hidden: true });
  await told(ada);
});

it('pages across leagues, and keeps what was read through a rebuild', async () => {
  const dain = await warledger.signUp('Dain');
  const leagues = [await foundLeague(owner), await foundLeague(owner)];
  for (const league of leagues) await league.admit(dain);
  const made: string[] = [];
  for (const { path } of [...leagues, leagues[0]])
    made.unshift((await owner.post(`${path}/announcements`, { text: 'Hear ye' })).id);
  await eventually(async () => expect((await dain.get('/me/notices')).unread).toBe(3));

  const first = await dain.get('/me/notices?limit=2');
  const second = await dain.get(`/me/notices?limit=2&before=${first.next}`);
  expect([...first.notices, ...second.notices].map(({ about }) => about.announcementId)).toEqual(made);
  expect(second.next).toBeUndefined();

  expect(await dain.post('/me/notices/read', { ids: [first.notices[1].id] })).toEqual({ unread: 2 });
  const before = await dain.get('/me/notices');
  expect(before.notices.map((each: any) => each.read)).toEqual([false, true, false]);
  await warledger.host.services.get('gateway')!.ledger.rebuild();
  expect(await dain.get('/me/notices')).toEqual(before);
  expect(await dain.post('/me/notices/read', {})).toEqual({ unread: 0 });
  expect((await warledger.stranger().refused('get', '/me/notices')).status).toBe(401);
});
