import { foundLeague, useWarledger, type User } from '../support/warledger';

const warledger = useWarledger();
let owner: User, deputy: User, ada: User, bram: User;

beforeAll(async () => {
  [owner, deputy, ada, bram] = await Promise.all(
    ['Warden', 'Deputy', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp),
  );
});

async function guardedLeague(invitation = {}) {
  const league = await foundLeague(owner);
  await league.admit(deputy, 'organiser');
  await owner.patch(league.path, { approveMembers: true });
  const { token } = await owner.post(`${league.path}/invitations`, invitation);
  const names = async (of: string) => (await owner.get(`${league.path}/${of}`))[of].map((each: any) => each.name);
  return { ...league, names, link: `/invitations/${token}`, accept: `/invitations/${token}/accept` };
}

describe('applicants', () => {
  it('are not a thing unless the league asks for approval', async () => {
    const { path } = await foundLeague(owner);
    const { token } = await owner.post(`${path}/invitations`, {});
    expect(await ada.post(`/invitations/${token}/accept`)).toMatchObject({ waiting: false });
    expect(await ada.get(path)).toMatchObject({ approveMembers: false, me: { role: 'player' } });
  });

  it('see that they wait, and nothing else of a private league', async () => {
    const { id, path, link, accept, names } = await guardedLeague();
    expect(await ada.get(link)).toMatchObject({ needsApproval: true });
    expect(await ada.post(accept)).toMatchObject({ waiting: true });
    const mine = await ada.get('/me/leagues');
    expect(mine.waiting).toContainEqual(expect.objectContaining({ id, name: 'Test League' }));
    expect(mine.leagues.map((each: any) => each.id)).not.toContain(id);
    for (const part of ['', '/members', '/applicants', '/announcements']) {
      expect((await ada.refused('get', path + part)).code).toBe('league-not-found');
    }
    expect((await ada.refused('post', accept)).code).toBe('application-conflict');
    expect(await names('members')).toEqual(['Deputy', 'Warden']);
  });

  it('become one member each when two organisers approve at once', async () => {
    const { id, path, accept, names } = await guardedLeague({ maxUses: 3 });
    const memberIds = [(await ada.post(accept)).id, (await bram.post(accept)).id];
    expect(await names('applicants')).toEqual(['Ada of Ash', 'Bram the Bold']);
    const receipts = await Promise.all(
      [owner, deputy].map((by) => by.post(`${path}/applicants/approve`, { memberIds })),
    );
    expect(receipts.map(({ events }) => events.length).sort()).toEqual([0, 2]);
    expect(await names('members')).toEqual(['Ada of Ash', 'Bram the Bold', 'Deputy', 'Warden']);
    expect(await names('applicants')).toEqual([]);
    expect((await ada.get('/me/leagues')).waiting.map((each: any) => each.id)).not.toContain(id);
    expect((await owner.get(`${path}/invitations`)).invitations).toContainEqual(
      expect.objectContaining({ maxUses: 3, uses: 2 }),
    );
    expect((await ada.refused('get', `${path}/applicants`)).code).toBe('role-forbidden');
    expect((await ada.refused('post', `${path}/applicants/approve`, { memberIds })).code).toBe('role-forbidden');
  });

  it('stay out once declined', async () => {
    const { path, accept, names } = await guardedLeague();
    const memberIds = [(await ada.post(accept)).id];
    await bram.post(accept);
    await deputy.post(`${path}/applicants/decline`, { memberIds });
    expect((await owner.post(`${path}/applicants/approve`, { memberIds })).events).toEqual([]);
    expect(await names('applicants')).toEqual(['Bram the Bold']);
    expect((await ada.refused('get', path)).status).toBe(404);
  });

  it('stop waiting when a personal link hands them a history', async () => {
    const { path, accept, names } = await guardedLeague();
    await ada.post(accept);
    const { id: memberId } = await owner.post(`${path}/members`, { name: 'Ada on paper' });
    const { token } = await owner.post(`${path}/invitations`, { memberId });
    expect(await ada.post(`/invitations/${token}/accept`)).toMatchObject({ id: memberId, waiting: false });
    expect(await names('applicants')).toEqual([]);
  });
});

describe('announcements', () => {
  it('are listed newest first, a page at a time, and stay out of the log', async () => {
    const { path } = await foundLeague(owner);
    for (const text of ['One', 'Two', '<b>Three</b>\nlines']) {
      expect(JSON.stringify(await owner.post(`${path}/announcements`, { text }))).not.toMatch(/One|Two|Three/);
    }
    const first = await owner.get(`${path}/announcements?limit=2`);
    expect(first.announcements).toMatchObject([{ text: '<b>Three</b>\nlines', author: 'Warden' }, { text: 'Two' }]);
    expect(await owner.get(`${path}/announcements?limit=2&before=${first.next}`)).toEqual({
      announcements: [expect.objectContaining({ text: 'One' })],
    });
    expect((await owner.refused('post', `${path}/announcements`, { text: ' \n' })).status).toBe(400);
  });

  it('are made, hidden and restored by organisers alone', async () => {
    const { path, admit } = await foundLeague(owner);
    await admit(ada);
    const { id } = await owner.post(`${path}/announcements`, { text: 'Wrong date' });
    const hiding = `${path}/announcements/${id}/hidden`;
    expect((await ada.refused('post', `${path}/announcements`, { text: 'Mine' })).status).toBe(403);
    expect((await ada.refused('put', hiding, { hidden: true })).status).toBe(403);
    await owner.put(hiding, { hidden: true });
    expect((await ada.get(`${path}/announcements`)).announcements).toEqual([]);
    expect((await owner.get(`${path}/announcements`)).announcements).toMatchObject([{ hidden: true }]);
    await owner.put(hiding, { hidden: false });
    expect((await ada.get(`${path}/announcements`)).announcements).toMatchObject([{ text: 'Wrong date' }]);
    expect((await owner.refused('put', `${path}/announcements/none/hidden`, { hidden: true })).status).toBe(404);
  });
});
