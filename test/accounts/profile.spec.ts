import { connectToMongo } from '@warledger/platform';
import { MemberNames } from '../../apps/league/src/members/member-names';
import { foundLeague, mongoUri, PASSWORD, User, useOwnWarledger } from '../support/warledger';
import { holderOf, signIn } from './support';

const warledger = useOwnWarledger();
let owner: User;
beforeAll(async () => void (owner = await warledger.signUp('Warden')));

const memberOf = async (path: string, id: string) =>
  (await owner.get(`${path}/members`)).members.find((each: any) => each.memberId === id);

/** The collections, in any service's database, that hold some text. */
async function tracesOf(text: string) {
  const connection = await connectToMongo(mongoUri());
  const traces: string[] = [];
  for (const service of warledger.host.services.keys()) {
    for (const collection of await connection.getClient().db(`${warledger.databasePrefix}-${service}`).collections()) {
      if (JSON.stringify(await collection.find().toArray()).includes(text)) traces.push(collection.collectionName);
    }
  }
  await connection.close();
  return traces.sort();
}

describe('the host', () => {
  it('says what it offers and who is signed in, with a 200 either way', async () => {
    expect(await warledger.stranger().get('/host')).toEqual({ mail: false, providers: [] });
    expect(await new User(warledger.host.url, { cookie: 'warledger_session=ended' }).get('/host')).toEqual({
      mail: false,
      providers: [],
    });
    expect((await owner.get('/host')).account).toMatchObject({ name: 'Warden', hasPassword: true, mailNotices: false });
  });

  it('sends people to its admin for a reset link when it has no mail', async () => {
    expect((await warledger.stranger().refused('post', '/password-resets', { email: owner.account.email })).code).toBe(
      'mail-not-set',
    );
  });
});

describe('a profile', () => {
  it('takes a new name into the leagues where no other was chosen', async () => {
    const ada = await warledger.signUp('Ada');
    const [plain, themed] = [await foundLeague(owner), await foundLeague(owner)];
    const [inPlain, inThemed] = [await plain.admit(ada), await themed.admit(ada)];
    await ada.put(`${themed.path}/members/${inThemed}/name`, { name: 'The Canoness' });
    expect(await ada.patch('/me', { name: ' Ada of Ash ', mailNotices: true })).toMatchObject({
      name: 'Ada of Ash',
      mailNotices: true,
    });
    expect((await memberOf(plain.path, inPlain)).name).toBe('Ada of Ash');
    expect((await memberOf(themed.path, inThemed)).name).toBe('The Canoness');
    expect(await ada.patch('/me', { mailNotices: false })).toMatchObject({ name: 'Ada of Ash', mailNotices: false });
  });

  it('changes its password only with the old one, and that ends the other sessions', async () => {
    const { url } = warledger.host;
    const phone = await warledger.signUp('Bram');
    const laptop = holderOf(url, await signIn(url, phone.account.email, PASSWORD));
    const newPassword = 'a far better password';
    expect((await phone.refused('put', '/me/password', { newPassword })).code).toBe('password-needed');
    expect((await phone.refused('put', '/me/password', { password: 'guess', newPassword })).code).toBe(
      'wrong-password',
    );
    await laptop.get('/me');
    await phone.put('/me/password', { password: PASSWORD, newPassword });
    await phone.get('/me');
    expect((await laptop.refused('get', '/me')).status).toBe(401);
    expect((await signIn(url, phone.account.email, PASSWORD)).status).toBe(401);
    expect((await signIn(url, phone.account.email, newPassword)).status).toBe(201);
  });
});

describe('erasing an account', () => {
  it('leaves no name or address in any database, and the history under a neutral name', async () => {
    const cass = await warledger.signUp('Cass Vanishing');
    const [stayed, left, guarded] = [
      await foundLeague(owner),
      await foundLeague(owner),
      await foundLeague(owner, { approveMembers: true }),
    ];
    const [inStayed, inLeft] = [await stayed.admit(cass), await left.admit(cass), await guarded.admit(cass)];
    await cass.delete(`${left.path}/members/${inLeft}`);
    const { key } = await cass.post('/me/api-keys', { name: 'Bot' });
    expect((await cass.refused('post', '/me/erase', { password: 'guess' })).code).toBe('wrong-password');
    expect(await tracesOf('Vanishing')).toEqual(['accounts', 'member-names']);

    await cass.post('/me/erase', { password: PASSWORD });
    expect([await tracesOf('Vanishing'), await tracesOf(cass.account.email)]).toEqual([[], []]);
    expect(await memberOf(stayed.path, inStayed)).toMatchObject({
      name: `Player ${inStayed.slice(-4)}`,
      left: true,
      hasAccount: false,
    });
    expect((await owner.get(`${guarded.path}/applicants`)).applicants).toEqual([]);
    expect((await cass.refused('get', '/me')).status).toBe(401);
    expect((await new User(cass.url, { authorization: `Bearer ${key}` }).refused('get', '/me')).status).toBe(401);
    await warledger.stranger().post('/accounts', { email: cass.account.email, name: 'Afresh', password: PASSWORD });
  });

  it('changes nothing until an owner has handed over, and closes a league that is left empty', async () => {
    const dain = await warledger.signUp('Dain');
    const [alone, theirs, shared] = [
      await foundLeague(dain),
      await foundLeague(owner),
      await foundLeague(dain, { name: 'Vespa' }),
    ];
    const { token } = await dain.post(`${alone.path}/invitations`, {});
    const inTheirs = await theirs.admit(dain);
    const heir = await shared.admit(owner);
    expect(await dain.refused('post', '/me/erase', { password: PASSWORD })).toMatchObject({
      code: 'owner-needed',
      detail: expect.stringContaining('Vespa'),
    });
    expect(await memberOf(theirs.path, inTheirs)).toMatchObject({ name: 'Dain', left: false });
    await owner.get(`/invitations/${token}`);

    await dain.put(`${shared.path}/members/${heir}/role`, { role: 'owner' });
    await dain.post('/me/erase', { password: PASSWORD });
    expect((await owner.refused('post', `/invitations/${token}/accept`)).code).toBe('invitation-revoked');
  });

  it('finishes when it is repeated after an interruption', async () => {
    const eda = await warledger.signUp('Eda Interrupted');
    await (await foundLeague(owner)).admit(eda);
    const names = warledger.host.services.get('league')!.app.get(MemberNames);
    jest.spyOn(names, 'forget').mockRejectedValueOnce(new Error('The power went'));
    expect((await eda.refused('post', '/me/erase', { password: PASSWORD })).status).toBe(500);
    expect(await tracesOf('Interrupted')).toEqual(['accounts', 'member-names']);
    await eda.post('/me/erase', { password: PASSWORD });
    expect(await tracesOf('Interrupted')).toEqual([]);
  });
});
