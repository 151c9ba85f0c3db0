import { listOf } from '../seasons-life/support';
import { day, useCampaigns } from '../scoring/support';
import { eventually, useOwnWarledger } from '../support/warledger';

const warledger = useOwnWarledger();
const { newLeague } = useCampaigns(warledger);

it('keeps a later conquest through a void, and gives each supply rise once, across a restart', async () => {
  const { path, owner, ada, bram, ash, bold, fight, newForce } = await newLeague();
  const { seasonId } = await owner.get(`${path}/phases`);
  const plan = `${path}/campaigns/${seasonId}`;
  const alliances = [
    { name: 'Defenders', colour: 'blue' },
    { name: 'Invaders', colour: 'red' },
  ];
  await owner.put(`${plan}/alliances`, { alliances });
  const [defenders, invaders] = (await owner.get(plan)).alliances.map((each: any) => each.allianceId);
  await ada.put(`${path}/forces/${ash.forceId}/alliance`, { allianceId: defenders });
  await owner.put(`${path}/forces/${bold.forceId}/alliance`, { allianceId: invaders });
  expect((await bram.refused('put', `${path}/forces/${bold.forceId}/alliance`, {})).code).toBe('alliance-forbidden');
  await owner.put(`${plan}/map`, { sites: [{ siteId: 'forge', name: 'Forge', x: 1, y: 1 }], links: [] });
  const landfall = { name: 'Landfall', games: 2, strategicPoints: 1 };
  const siege = { name: 'Siege', strategicPoints: 2, supplyRise: 500 };
  await owner.put(`${plan}/phases`, { phases: [landfall, siege] });

  const contest = async (sides: object[], playedAt: string) => {
    const { id } = await fight(sides, { playedAt });
    await ada.put(`${path}/territories/battles/${id}`, { siteId: 'forge' });
    return id;
  };
  const holder = async (query = '') => (await owner.get(`${path}/territories${query}`)).sites[0].holder?.name;
  const limit = async ({ forceId }: { forceId: string }) => (await owner.get(`${path}/forces/${forceId}`)).supplyLimit;
  const first = await contest([ash.side(80), bold.side(20)], day(1));
  expect([await holder(), await limit(ash)]).toEqual(['Defenders', 1000]);
  await contest([ash.side(20), bold.side(80)], day(2));
  expect([await holder(), await limit(ash), await limit(bold)]).toEqual(['Invaders', 1500, 1500]);
  // Five to start with, each battle gave one, and the rise cost none.
  expect((await owner.get(ash.cards)).rp).toBe(7);
  const [level] = (await owner.get(`${path}/phases`)).phases;
  expect([level.endedBy, level.winner]).toEqual(['games', undefined]);

  const terms = { battleId: first, verdict: 'voided' };
  const { token } = await owner.post(`${path}/rulings/preview`, terms);
  await owner.post(`${path}/rulings`, { ...terms, token, reason: 'Played with the wrong list' });
  expect(await holder()).toBe('Invaders');
  expect(await holder(`?at=${first}`)).toBeUndefined();

  await fight([ash.side(20), bold.side(80)], { playedAt: day(3) });
  const [top] = (await owner.get(`${path}/phases/table`)).rows;
  expect(top).toMatchObject({ name: 'Invaders', strategicPoints: 1, phases: [{ campaignPoints: 6, wins: 2 }, {}] });
  const { lines } = await owner.get(`${path}/phases/table/${invaders}?figure=campaignPoints&phase=1`);
  expect(lines.map((line: any) => line.amount)).toEqual([3, 3]);
  expect((await owner.send('get', `${path}/phases/table.csv`)).text).toContain('1,Invaders,1,1,6,2,0,0');

  const [endsOn, endTime] = new Date(Date.now() + 3_000).toISOString().slice(0, 19).split('T');
  const ruin = { name: 'Ruin', strategicPoints: 3, supplyRise: 250 };
  await owner.put(`${plan}/phases`, { phases: [landfall, { ...siege, endsOn, endTime }, ruin] });
  await warledger.restart();
  await eventually(async () => expect(await limit(ash)).toBe(1750));
  expect(await limit(await newForce(bram, 'Latecomers'))).toBe(1750);
  expect((await owner.get(`${path}/timeline?type=PhaseBegan`)).entries).toHaveLength(3);
}, 90_000);

it('splits the credit of a 3v1v1 between allies of two alliances, and creates none', async () => {
  const { path, owner, ada, bram, ash, bold, fight, newForce } = await newLeague();
  const plan = `${path}/campaigns/${(await owner.get(`${path}/phases`)).seasonId}`;
  const alliances = ['North', 'South', 'West'].map((name) => ({ name, colour: 'blue' }));
  await owner.put(`${plan}/alliances`, { alliances });
  const [north, south, west] = (await owner.get(plan)).alliances.map((each: any) => each.allianceId);
  const others = await Promise.all([newForce(ada, 'Coal'), newForce(ada, 'Dust'), newForce(bram, 'Ember')]);
  const forces = [ash, ...others, bold].map(({ forceId }) => forceId);
  const sworn = [north, north, south, west, west];
  await Promise.all(forces.map((id, n) => owner.put(`${path}/forces/${id}/alliance`, { allianceId: sworn[n] })));
  const sides = [{ team: 1, vp: 70 }, { team: 1 }, { team: 1 }, { vp: 50 }, { vp: 30 }];
  await fight(sides.map((side, n) => ({ forceId: forces[n], ...side })));

  // At Incursion the allies share one win, worth 3, and each loser gets 1.
  const { rows } = await owner.get(`${path}/phases/table`);
  expect(Object.fromEntries(rows.map(({ name, phases }: any) => [name, phases[0]]))).toEqual({
    North: { campaignPoints: 2, wins: expect.closeTo(2 / 3) },
    South: { campaignPoints: 1, wins: expect.closeTo(1 / 3) },
    West: { campaignPoints: 2, wins: 0 },
  });
});

it('reveals a list and forfeits a fixture once each, across restarts', async () => {
  const { path, owner, ada, bram } = await newLeague();
  await owner.post(`${path}/seasons`, { name: 'Open', kind: 'matched-play' });
  const enter = async (player: typeof ada, name: string) =>
    (await player.post(`${path}/forces`, { name, faction: 'Lantern Wardens' })).id;
  const [ash, bone] = await Promise.all([enter(ada, 'Ash'), enter(bram, 'Bone')]);
  await ada.put(`${path}/entries/${ash}/list`, listOf('Sun Engine'));
  await owner.post(`${path}/entries/${ash}/approve`, {});
  expect((await ada.get('/me/notices')).notices[0].sentence).toBe('The list of Ash was approved.');
  const csv = async (name: string) => (await ada.send('get', `${path}/${name}`)).text;
  const { id: challengeId } = await ada.post(`${path}/challenges`, { forceId: ash, size: 'incursion' });
  const posted = new Date().toISOString();
  await ada.post(`${path}/challenges/${challengeId}/withdrawal`);
  expect(await csv('challenges/list.csv')).toContain('Ash,,incursion,withdrawn');
  expect(await csv(`challenges/list.csv?status=open&at=${posted}`)).toContain('Ash,,incursion,open');
  const { id: competitionId } = await owner.post(`${path}/competitions`, { name: 'Swiss', format: 'swiss' });
  const soon = () => new Date(Date.now() + 3_000).toISOString();
  const pairings = [{ table: 1, forceIds: [ash, bone] }];
  await Promise.all([
    owner.post(`${path}/rounds`, { competitionId, pairings, deadline: soon() }),
    owner.put(`${path}/entries/terms`, { deadline: soon() }),
  ]);

  const counts = () =>
    Promise.all(
      ['ListDeadlinePassed', 'ListRevealed', 'FixtureForfeited'].map(
        async (type) => (await owner.get(`${path}/timeline?type=${type}`)).entries.length,
      ),
    );
  await warledger.restart();
  await eventually(async () => expect(await counts()).toEqual([1, 1, 1]));
  await warledger.restart();
  await bram.put(`${path}/forces/${bone}/attendance`, { attendance: 'dropped' });
  expect(await csv('forces/absences.csv')).toContain('Bone,dropped');
  const dropped = new Date().toISOString();
  await bram.put(`${path}/forces/${bone}/attendance`, { attendance: 'active' });
  expect(await csv('forces/absences.csv')).not.toContain('Bone');
  expect(await csv(`forces/absences.csv?at=${dropped}`)).toContain('Bone,dropped');
  expect(await counts()).toEqual([1, 1, 1]);
}, 90_000);

it('leaves no report pending that raced with the closing of its season', async () => {
  const { path, owner, ada, ash, bold, battle } = await newLeague();
  const { seasonId } = await owner.get(`${path}/phases`);
  const scores = battle([ash, bold].map(({ forceId }, n) => ({ forceId, vp: 60 - n })));
  const report = async () => (await ada.send('post', `${path}/battles`, scores)).status;
  const untilRefused = async (): Promise<number> => ((await report()) === 201 ? 1 + (await untilRefused()) : 0);
  expect(await report()).toBe(201);
  const [, ...accepted] = await Promise.all([
    owner.post(`${path}/seasons/${seasonId}/close`),
    ...Array.from({ length: 6 }, untilRefused),
  ]);
  await eventually(async () => {
    const { battles } = await owner.get(`${path}/battles?limit=500`);
    expect(battles.map(({ status }: any) => status)).toEqual(
      Array(accepted.reduce((a, b) => a + b, 1)).fill('confirmed'),
    );
  });
});
