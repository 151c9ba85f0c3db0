import { eventually, useWarledger, type User } from '../support/warledger';
import { inDays, leagueOf, namesIn } from './support';

const warledger = useWarledger();
let owner: User, ada: User;
beforeAll(async () => {
  [owner, ada] = await Promise.all(['Warden', 'Ada of Ash'].map(warledger.signUp));
});

const tables = (...pairs: string[][]) => pairs.map((forceIds, index) => ({ table: index + 1, forceIds }));
const idsIn = (pairing: any): string[] => pairing.forces.map(({ forceId }: any) => forceId);

it('runs a Swiss whose published pairings outlast corrections', async () => {
  const league = await leagueOf(owner, ada, ['Ash', 'Bone', 'Coal', 'Dust', 'Ember']);
  const { path, members, fixtures, standing, rule, scores } = league;
  const [ash, bone, coal, dust, ember] = league.forces;
  const competitionId = await league.open({ name: 'Spring Swiss', format: 'swiss', avoid: ['club'] });
  const preview = (more: object) => owner.post(`${path}/rounds/preview`, { competitionId, seed: 'one', ...more });

  await ada.put(`${path}/clubs/${members[0]}`, { club: 'Iron Dice' });
  await owner.put(`${path}/clubs/${members[1]}`, { club: ' iron-dice' });
  expect((await ada.refused('put', `${path}/clubs/${members[1]}`, {})).status).toBe(403);
  expect((await preview({})).pairings.flatMap(({ warnings }: any) => warnings)).toEqual([]);
  const swapped = await preview({ pairings: tables([ash, coal], [bone, dust], [ember]), swap: [bone, coal] });
  expect(swapped.pairings.map(({ warnings }: any) => warnings)).toEqual([['same-club'], [], []]);
  expect(await fixtures(`competition=${competitionId}`)).toEqual([]);

  const round = {
    competitionId,
    number: 1,
    deadline: inDays(14),
    pairings: tables([ash, bone], [coal, dust], [ember]),
  };
  const refusal = async (change: object) =>
    (await owner.refused('post', `${path}/rounds`, { ...round, ...change })).code;
  expect((await ada.refused('post', `${path}/rounds`, round)).status).toBe(403);
  expect(await refusal({ pairings: tables([ash, bone], [coal, dust]) })).toBe('pairings-conflict');
  expect(await refusal({ deadline: inDays(-1) })).toBe('deadline-past');
  const first = await league.publish(competitionId, round);
  expect(await refusal({})).toBe('round-conflict');
  await eventually(async () => {
    const [notice] = (await ada.get('/me/notices')).notices;
    expect(notice).toMatchObject({ kind: 'fixture-made', sentence: expect.stringContaining('Round 1: Ash v Bone') });
  });
  // A win at Strike Force is worth 4.
  expect(await standing(ember)).toMatchObject({ wins: 1, campaignPoints: 4, elo: 1500 });

  const battleId = await league.fight(ash, bone);
  await league.fight(coal, dust);
  expect((await fixtures(`round=${first}`)).map(({ status }) => status)).toEqual(['played', 'played', 'bye']);

  // A winner's VP plays no part in the next draw.
  const before = await preview({});
  await rule({ battleId, verdict: 'amended', scores: scores(ash, bone, 41) });
  expect((await fixtures(`force=${ash}`))[0].forces[0].vp).toBe(41);
  expect(await preview({})).toEqual(before);

  const second = await league.publish(competitionId, { seed: 'one' });
  const published = await fixtures(`round=${second}`);
  expect(published.map(idsIn)).toEqual(before.pairings.map(idsIn));
  expect([[bone], [dust]]).toContainEqual(idsIn(published[2]));
  const { rounds } = await owner.get(`${path}/competitions/${competitionId}`);
  expect(rounds).toMatchObject([{ adjusted: true }, { seed: 'one', adjusted: false }]);

  const amended = await rule({ battleId, verdict: 'amended', scores: scores(bone, ash) });
  expect(await standing(ash)).toMatchObject({ wins: 0, losses: 1 });
  expect((await league.table(competitionId)).find(({ forceId }) => forceId === ash).losses).toBe(1);
  expect(await fixtures(`round=${second}`)).toEqual(published);

  await rule({ battleId, verdict: 'voided' });
  expect((await fixtures(`round=${first}`))[0]).toMatchObject({ status: 'open' });
  expect((await fixtures(`round=${first}&at=${amended.events[0].id}`))[0]).toMatchObject({ status: 'played' });
  const replay = await league.fight(ash, bone);
  const [{ fixtureId, battleId: settledBy }] = await fixtures(`round=${first}`);
  expect(settledBy).toBe(replay);
  const rematch = await league.fight(bone, ash);
  await owner.put(`${path}/fixtures/${fixtureId}/battle`, { battleId: rematch });
  expect((await owner.get(`${path}/fixtures/${fixtureId}`)).forces[0].outcome).toBe('loss');

  await owner.delete(`${path}/rounds/${second}`);
  expect((await standing(dust)).wins + (await standing(bone)).wins).toBe(1);
  await owner.put(`${path}/forces/${ember}/attendance`, { attendance: 'on-leave' });
  await owner.delete(`${path}/members/${members[3]}`);
  const without = await preview({});
  expect(without.leftOut.map(({ name }: any) => name).sort()).toEqual(['Dust', 'Ember']);
  expect(without.pairings.flatMap(idsIn).sort()).toEqual([ash, bone, coal].sort());
});

it('forfeits at the deadline once, spares a reported game, and keeps a private calendar', async () => {
  const league = await leagueOf(owner, ada, ['Ash; and, more', 'Bone', '=Coal', 'Dust']);
  const { path, fixtures, standing } = league;
  const [ash, bone, coal, dust] = league.forces;
  const competitionId = await league.open({ name: 'Summer Swiss', format: 'swiss' });
  const pairings = tables([ash, bone], [coal, dust]);
  await owner.post(`${path}/rounds/preview`, { competitionId });
  const deadline = new Date(Date.now() + 5_000).toISOString();
  const roundId = await league.publish(competitionId, { pairings, deadline });
  await ada.post(`${path}/battles`, { size: 'incursion', forces: league.scores(ash, bone) });

  const statuses = async () => (await fixtures(`round=${roundId}`)).map(({ status }) => status);
  await eventually(async () => expect(await statuses()).toEqual(['reported', 'forfeited']));
  expect(await standing(coal)).toMatchObject({ played: 1, losses: 1, campaignPoints: 0 });

  const day = inDays(30).slice(0, 10);
  await owner.put(`${path}/rounds/${roundId}/deadline`, { deadline: `${day}T20:00:00+01:00` });
  expect(await statuses()).toEqual(['reported', 'open']);
  expect(await standing(coal)).toMatchObject({ played: 0 });
  const fixture = `${path}/fixtures/${(await fixtures(`force=${coal}`))[0].fixtureId}`;
  expect((await ada.refused('post', `${fixture}/concession`, { forceId: coal })).code).toBe('force-forbidden');
  await owner.post(`${fixture}/concession`, { forceId: coal });
  await owner.put(`${fixture}/forfeit`, { losers: [dust] });
  expect([(await standing(coal)).wins, (await standing(dust)).wins]).toEqual([1, 0]);
  await owner.delete(`${fixture}/forfeit`);
  expect(await standing(coal)).toMatchObject({ played: 0, campaignPoints: 0 });
  expect((await owner.send('get', `${path}/fixtures/list.csv`)).text).toContain("'=Coal");

  const app = warledger.stranger();
  expect((await app.refused('get', `${path}/fixtures/calendar.ics`)).status).toBe(404);
  await ada.post(`${path}/fixtures/calendar-address`);
  const address = (await ada.get(`${path}/fixtures/calendar-address`)).path.replace('/api/v1', '');
  const { text, type } = await app.send('get', `${address}?force=${ash}`);
  expect([type, text.match(/BEGIN:VEVENT/g)?.length]).toEqual(['text/calendar', 1]);
  expect(text).toContain(`DTSTART:${day.replaceAll('-', '')}T190000Z\r\n`);
  expect(text).toContain('Ash\\; and\\, more v Bone');
  expect((await app.send('get', address)).text.match(/BEGIN:VEVENT/g)).toHaveLength(2);
  expect((await app.refused('get', address.replace(/.{8}\/fixtures/, '00000000/fixtures'))).status).toBe(404);
  await ada.delete(`${path}/fixtures/calendar-address`);
  expect((await app.refused('get', address)).status).toBe(404);
});

it('promotes from pods into a matched-play season, cuts to a final, and climbs a ladder', async () => {
  const league = await leagueOf(owner, ada, ['Ash', 'Bone', 'Coal', 'Dust']);
  const { path, fixtures, fight, table } = league;
  const [ash, bone, coal, dust] = league.forces;
  const pods = await league.open({ name: 'Pods', format: 'pods', podSize: 3, moves: 1, forceIds: league.forces });
  await league.publish(pods);
  await Promise.all([fight(bone, ash), fight(dust, coal)]);
  expect((await table(pods)).map(({ name, pod, move }) => [name, pod, move])).toEqual([
    ['Bone', 1, undefined],
    ['Ash', 1, 'down'],
    ['Dust', 2, 'up'],
    ['Coal', 2, undefined],
  ]);
  expect((await owner.refused('post', `${path}/rounds/preview`, { competitionId: pods })).code).toBe('nothing-to-pair');

  const ladder = await league.open({ name: 'Ladder', format: 'ladder', reach: 2, forceIds: [dust, coal, bone] });
  const rungs = `${path}/competitions/${ladder}`;
  await ada.post(`${rungs}/entrants`, { forceId: ash });
  expect((await ada.refused('post', `${rungs}/challenges`, { forceId: ash, opponentId: dust })).code).toBe(
    'out-of-reach',
  );
  await ada.post(`${rungs}/challenges`, { forceId: ash, opponentId: coal });
  await fight(ash, coal);
  expect((await table(ladder)).map(({ name }) => name)).toEqual(['Dust', 'Ash', 'Coal', 'Bone']);
  expect(await ada.get(`${rungs}/opponents?force=${ash}`)).toMatchObject({
    challengesLeft: 1,
    opponents: [{ name: 'Dust', rank: 1 }],
  });

  const { id: seasonId } = await owner.post(`${path}/seasons`, { name: 'Matched', kind: 'matched-play' });
  const entrants = await league.enlist(seasonId);
  const next = { name: 'Next', format: 'pods', podSize: 3, follows: pods };
  const seeds = (await owner.post(`${path}/competitions/preview`, next)).entrants;
  expect(seeds.map(({ forceId, pod }: any) => [entrants.indexOf(forceId), pod])).toEqual([
    [1, 1],
    [3, 1],
    [0, 2],
    [2, 2],
  ]);

  const cup = await league.open({ name: 'Cup', format: 'knockout', cut: 3, follows: ladder });
  expect((await fixtures(`round=${await league.publish(cup)}`)).map(namesIn)).toEqual([['Dust'], ['Ash', 'Coal']]);
  expect((await owner.refused('post', `${path}/rounds/preview`, { competitionId: cup })).status).toBe(409);
  await fight(entrants[2], entrants[0]);
  expect(await fixtures(`round=${await league.publish(cup)}`)).toMatchObject([{ title: 'Final' }]);
  await fight(entrants[2], entrants[3]);
  expect((await owner.get(`${path}/competitions/${cup}`)).champion.name).toBe('Coal');
});
