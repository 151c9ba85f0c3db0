import { generateKeyPairSync } from 'node:crypto';
import { Restoration } from '@warledger/ledger';
import { importFile } from '../../apps/cli/src/archive/import';
import { verifyFile } from '../../apps/cli/src/archive/verify';
import { RestoredService } from '../../libs/ledger/src/restore/restored-service';
import { forge } from '../../libs/archive/src/testing/forge';
import { report, useLeagues } from '../battle-resolution/support';
import { eventually, foundLeague, mongoUri, useOwnWarledger, type User } from '../support/warledger';
import { useReceivers } from '../webhooks/receiver';
import { allEvents, download, useFiles } from './support';

jest.setTimeout(240_000);

const old = useLeagues();
const home = useOwnWarledger();
const save = useFiles();
const startReceiver = useReceivers();
const quiet = () => undefined;

function bringIn(archive: string, options = {}) {
  const variables = { MONGODB_URI: mongoUri(), WARLEDGER_DATABASE_PREFIX: home.databasePrefix };
  return importFile(save(archive), { data: 'unused', ...options }, variables, quiet);
}

const accept = (user: User, link: string) => user.post(`/invitations/${link.split('/').at(-1)}/accept`);
const typesAfter = async (path: string, number: number) =>
  (await allEvents(owner, path)).slice(number).map(({ type }) => type.split('.')[1]);

let owner: User, ana: User;
beforeAll(async () => void ([owner, ana] = await Promise.all(['New Olive', 'New Ana'].map(home.signUp))));
afterEach(() => jest.restoreAllMocks());

describe('a restored league', () => {
  let played: Awaited<ReturnType<typeof old.league>>;
  let [archive, receipt, oldToken, live, fought] = ['', '', '', '', ''];
  let imported: Awaited<ReturnType<typeof bringIn>>;
  let rollFor: object;

  beforeAll(async () => {
    const { organiser, a, b, ben, path, conclude, open, planned, rule, grant } = (played = await old.league());
    const voided = await conclude();
    fought = (await conclude({ squad: { kills: 3 } })).at;
    await rule({ battleId: voided.battleId, verdict: 'voided' });
    await played.ana.put(`${fought}/story`, { text: 'We held the gate' });
    await grant(a, { unitId: a.squad, honourDue: true });
    rollFor = { unitId: a.squad, weapon: 'Blade' };
    await played.ana.post(`${path}/cards/${a.forceId}/rolls`, rollFor);
    live = (await open(played.ana, planned())).at;
    await played.ana.put(`${live}/muster`, report(a));
    await ben.put(`${live}/muster`, report(b));
    await played.ana.put(`${live}/picks`, { agendas: [] });
    await played.ana.post(`${live}/dice/commitments`);
    await organiser.post(`${path}/webhooks`, { url: (await startReceiver()).url });
    oldToken = (await organiser.post(`${path}/invitations`, {})).token;
    receipt = save(JSON.stringify(await ben.get(`${path}/checkpoints/latest`)));
    archive = await download(organiser, `${path}/archive`);
    imported = await bringIn(archive, { receipt });
  });

  it("offers its owner's link again until it is claimed, and is not imported twice", async () => {
    await expect(bringIn(archive)).rejects.toThrow(
      `is on this host already. Its owner has yet to claim it, at ${imported.claimLink}`,
    );
    await accept(owner, imported.claimLink!);
    expect((await owner.get(played.path)).me.role).toBe('owner');
    await expect(bringIn(archive, { slug: 'other' })).rejects.toThrow(/is on this host already\.$/);
  });

  it('has the same cards, standings, stories, names and past', async () => {
    const { path, a, b, organiser } = played;
    const battleId = fought.split('/').at(-1);
    const routes = [
      `cards/${b.forceId}`,
      `cards/${a.forceId}/history`,
      `cards/${a.forceId}?at=${battleId}`,
      `forces/${a.forceId}`,
    ];
    for (const route of [...routes, 'standings', `standings?at=${battleId}`, `battles/${battleId}`]) {
      expect([route, await owner.get(`${path}/${route}`)]).toEqual([route, await organiser.get(`${path}/${route}`)]);
    }
    expect(JSON.stringify(await owner.get(fought))).toContain('We held the gate');
    const { members } = await owner.get(`${path}/members`);
    expect(members.map(({ name, hasAccount }: any) => [name, hasAccount])).toEqual([
      ['Ana', false],
      ['Ben', false],
      ['Cleo', false],
      ['Olive', true],
    ]);
    expect((await allEvents(owner, path)).slice(0, imported.events)).toEqual(await allEvents(organiser, path));
  });

  it('fires nothing twice, also across a restart', async () => {
    await home.restart();
    await owner.post(`${played.path}/members`, { name: 'Dara' });
    expect(await typesAfter(played.path, imported.events)).toEqual([
      ...['LeagueRestored', 'InvitationIssued', 'SecretsLapsed', 'SecretsLapsed'],
      ...['MemberClaimed', 'MemberJoined'],
    ]);
  });

  it("has none of the old host's webhooks", async () => {
    const at = `${played.path}/webhooks`;
    expect([(await played.organiser.get(at)).webhooks.length, (await owner.get(at)).webhooks]).toEqual([1, []]);
  });

  it('lets players claim their history by link, and voids the links of the old host', async () => {
    const { path, a } = played;
    expect(await ana.refused('post', `/invitations/${oldToken}/accept`)).toMatchObject({ status: 404 });
    await accept(ana, (await owner.post(`${path}/invitations`, { memberId: a.memberId })).token);
    expect((await ana.get(path)).me).toEqual({ memberId: a.memberId, role: 'player' });
  });

  it('plays on where picks were sealed and dice were waiting', async () => {
    const { path, a, b, scores } = played;
    const rolls = `${path}/cards/${a.forceId}/rolls`;
    await ana.post(`${rolls}/${(await ana.post(rolls, rollFor)).id}/nonce`, { nonce: 'mine' });
    await owner.put(`${live}/picks`, { forceId: b.forceId, agendas: [] });
    await ana.put(`${live}/picks`, { agendas: [] });
    const { commitment } = await ana.post(`${live}/dice/commitments`);
    const purposes = [{ for: 'out-of-action', unitId: a.captain }];
    const [value] = (await ana.post(`${live}/dice/rolls`, { commitment, nonce: 'mine', purposes })).rolls[0].dice;
    const captain = { outOfAction: { value, source: 'platform' }, ...(value === 1 && { scar: 'Fatigued' }) };
    await ana.post(`${live}/sides`, { report: report(a, { captain }), scores: scores(70, 20) });
    await owner.post(`${live}/confirmation`);
    expect((await ana.get(`${path}/standings`)).standings[0]).toMatchObject({ forceId: a.forceId, wins: 2 });

    const again = save(await download(owner, `${path}/archive`));
    expect(await verifyFile(again, { receipt }, quiet)).toMatchObject({
      intact: true,
      rolls: 2,
      receipt: { sameKey: false },
    });
  });
});

describe('an import', () => {
  async function small(settings = {}) {
    const it = await old.league(settings);
    return { ...it, archive: () => download(it.organiser, `${it.path}/archive`) };
  }
  const isAbsent = async (path: string) => expect(await owner.refused('get', path)).toMatchObject({ status: 404 });

  it('writes nothing for an archive that fails or a slug that is taken, and takes another slug', async () => {
    const { path, archive } = await small({ slug: 'taken' });
    const text = await archive();
    await expect(bringIn(text.replace('Brass Court', 'Brass Crown'))).rejects.toThrow(
      /^Nothing was imported\. Line \d+: roster\.\d+ does not/,
    );
    const first = await foundLeague(owner, { slug: 'taken' });
    await expect(bringIn(text)).rejects.toThrow('The address /leagues/taken is taken. Choose another with --slug.');
    await expect(bringIn(text, { slug: 'Not A Slug' })).rejects.toThrow('--slug must be');
    await isAbsent(path);
    await bringIn(text, { slug: 'free' });
    expect((await owner.get('/leagues/taken')).id).toBe(first.id);
    expect((await owner.get('/leagues/free/forces')).forces).toHaveLength(2);
  });

  it('that is interrupted sets nothing off in a running host, and can be run again', async () => {
    const { id, path, claim, archive, organiser } = await small();
    await claim();
    const text = await archive();
    // As if the process died: the step fails, and nothing is cleared up.
    jest.spyOn(Restoration.prototype, 'abandon').mockResolvedValue(false);
    jest.spyOn(RestoredService.prototype, 'setProgress').mockRejectedValue(new Error('Killed'));
    await expect(bringIn(text)).rejects.toThrow('Killed');
    for (const { ledger } of home.host.services.values()) {
      expect((await ledger.log.sweep()).has(id)).toBe(false);
      expect((await ledger.inbox.intake.received.sweep()).has(id)).toBe(false);
    }
    await isAbsent(path);

    jest.restoreAllMocks();
    const release = RestoredService.prototype.release;
    jest.spyOn(RestoredService.prototype, 'release').mockImplementation(function (this: RestoredService) {
      return this.name === 'scoring' ? Promise.reject(new Error('Killed')) : release.call(this);
    });
    await expect(bringIn(text)).rejects.toThrow('Killed');

    jest.restoreAllMocks();
    const { claimLink, events } = await bringIn(text);
    await accept(owner, claimLink!);
    expect(await typesAfter(path, events)).toEqual(['LeagueRestored', 'InvitationIssued', 'MemberClaimed']);
    expect(await owner.get(`${path}/standings`)).toEqual(await organiser.get(`${path}/standings`));
  });

  it('finishes the consequences that were on their way when the archive was made', async () => {
    const { path, conclude, archive, a, b } = await small();
    await conclude();
    const commits = (await archive()).split('\n').flatMap((line) => JSON.parse(line || '{}').commit ?? []);
    // Up to the first of the two forces' rewards.
    const battle = commits.findIndex(({ source }) => source === 'battle-resolution');
    const rewarded = commits.findIndex(({ source }, index) => index > battle && source === 'crusade-progression');
    await bringIn(forge(commits.slice(0, rewarded + 1), generateKeyPairSync('ed25519').privateKey).join('\n'));
    await eventually(async () => {
      for (const { forceId, captain } of [a, b]) {
        expect(await owner.get(`${path}/cards/${forceId}/units/${captain}`)).toMatchObject({ xp: 1 });
      }
      expect((await owner.get(`${path}/standings`)).standings[0]).toMatchObject({ forceId: a.forceId, wins: 1 });
    });
  });

  it("keeps an organiser from handing over another organiser's membership", async () => {
    const { path, organiser, a, b, archive } = await small();
    for (const { memberId } of [a, b]) await organiser.put(`${path}/members/${memberId}/role`, { role: 'organiser' });
    await accept(owner, (await bringIn(await archive())).claimLink!);
    await accept(ana, (await owner.post(`${path}/invitations`, { memberId: a.memberId })).token);
    expect((await ana.get(path)).me.role).toBe('organiser');
    expect(await ana.refused('post', `${path}/invitations`, { memberId: b.memberId })).toMatchObject({ status: 403 });
  });
});
