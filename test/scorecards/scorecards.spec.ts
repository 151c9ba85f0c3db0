import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { checkRoll } from '@warledger/rules';
import { report, table, typesOf, useLeagues } from '../battle-resolution/support';
import { download } from '../chronicle/support';
import { listOf } from '../seasons-life/support';
import { eventually, type User } from '../support/warledger';

const { warledger, league } = useLeagues();
const EXAMPLE = readFileSync('docs/examples/mission-pack.yaml', 'utf8');

let l: Awaited<ReturnType<typeof league>>;
beforeAll(async () => void (l = await league()));

async function scorecard(pack: string, terms = {}) {
  const { battleId, at: battle } = await l.open(l.ana, l.planned({ size: 'strike-force', ...terms }));
  await l.ana.post(`${l.path}/scorecards`, { battleId, pack });
  const at = `${l.path}/scorecards/${battleId}`;
  const take = (user: User, step: object, more = {}) => user.post(`${at}/steps`, { step, ...more });
  const refused = async (user: User, step: object) => (await user.refused('post', `${at}/steps`, { step })).code;
  const totals = async (query = '') => (await l.cleo.get(at + query)).sides.map(({ total }: any) => total);
  async function roll(user: User, purpose: string) {
    const { commitment } = await user.post(`${at}/dice/commitments`);
    return user.post(`${at}/dice/rolls`, { commitment, nonce: 'lucky', for: purpose });
  }
  return { battleId, battle, at, take, refused, totals, roll };
}

const fact = (side: number, name: string, at: object, value: unknown, subject?: string) => ({
  type: 'state',
  statement: { fact: name, side, at, value, subject },
});
const during = (step: string, round: number, turn: number) => ({ step, round, turn });

async function everythingPublic() {
  const archive = await download(l.organiser, `${l.path}/archive`);
  const feeds = await Promise.all(['events', 'timeline'].map((feed) => l.ben.get(`${l.path}/${feed}?limit=500`)));
  return archive + JSON.stringify(feeds);
}

it('scores a Nephilim game from sealed picks to the standings, and lets an organiser correct it', async () => {
  const { ana, ben, cleo, organiser } = l;
  const { at, battle, take, refused, totals, roll } = await scorecard('nephilim-9e');
  expect(await cleo.get(at)).toMatchObject({ pack: { id: 'nephilim-9e', version: 1 }, stage: 'army' });
  expect(await refused(cleo, { type: 'army', side: 0, army: {} })).toBe('battle-forbidden');
  expect(await refused(ben, { type: 'army', side: 0, army: {} })).toBe('side-forbidden');
  expect(await refused(ana, { type: 'army', side: 0, army: { units: [] } })).toBe('army-on-record');
  expect(await refused(ana, { type: 'army', side: 0, army: { otherCp: 7 } })).toBe('army-not-allowed');
  await take(ana, { type: 'army', side: 0, army: { relic: true } }, { fielded: ['captain'] });
  await take(ben, { type: 'army', side: 1, army: {} });
  await take(ben, { type: 'mission', dice: [1, 1] });

  const { proof } = (await roll(ana, 'attacker')).events[0].data;
  expect(checkRoll(proof)).toBe(true);
  const [winner, loser] = proof.dice.at(-2) > proof.dice.at(-1) ? [ana, ben] : [ben, ana];
  expect(await refused(loser, { type: 'attacker', side: 0 })).toBe('side-forbidden');
  await take(winner, { type: 'attacker', side: 0 });
  await take(ben, { type: 'zone', zone: 'b' });
  expect((await ben.refused('delete', at)).code).toBe('discard-forbidden');

  const picks = (...secondaries: string[]) => ({ type: 'picks', side: 0, secondaries });
  expect(await refused(ana, picks('Assassination', 'Bring It Down', 'No Prisoners'))).toBe('category-repeated');
  await take(ana, picks('Bring It Down', 'No Prisoners', 'Behind Enemy Lines'));
  const sealed = await take(ana, picks('Assassination', 'Grind Them Down', 'Engage on All Fronts'));
  const views = await Promise.all([ben, organiser, warledger.stranger()].map((user) => user.get(at)));
  expect(JSON.stringify(views) + (await everythingPublic())).not.toMatch(/assassination|engage.on|bring.it/i);
  expect((await ana.get(at)).sides[0].sealed[0].step.secondaries).toContain('engage-on-all-fronts');
  const { salt } = (await take(ben, { type: 'picks', side: 1, secondaries: [] })).events[1].data;
  const text = '{"secondaries":["assassination","grind-them-down","engage-on-all-fronts"],"side":0,"type":"picks"}';
  expect(
    createHash('sha256')
      .update(salt + text)
      .digest('hex'),
  ).toBe(sealed.events[0].data.secretDigest);
  expect(await everythingPublic()).toMatch(/Ashen Host picked Assassination, Grind Them Down, Engage on All Fronts/);
  expect(await everythingPublic()).not.toMatch(/bring.it/i);

  await take(ana, { type: 'first-turn', side: 0, dice: [5, 2] });
  await take(ana, fact(0, 'battle-ready', { step: 'setup' }, true));
  // Both phones at once.
  const begun = await Promise.all([ana, ben].map((user) => take(user, { type: 'turn', number: 1 })));
  expect(begun.flatMap(typesOf)).toEqual(['ScorecardStepTaken']);
  const slain = fact(1, 'casualty', during('end', 1, 0), { unit: 'Captain', cause: 'melee' }, 'one');
  await Promise.all([take(ana, slain), take(ben, fact(0, 'quarters-engaged', during('end', 1, 0), 4))]);
  await take(ben, { type: 'turn', number: 2 });
  const { events } = await take(ben, fact(1, 'units-behind-lines', during('end', 1, 1), 2));
  // Ana: 10 painted, 1 Break Them, 3 Grind Them Down, 3 Engage on All Fronts. Ben: 4 Behind Enemy Lines.
  expect(await totals()).toEqual([17, 4]);

  await take(ana, { type: 'turn', number: 3 });
  await take(ana, fact(0, 'holds', during('command', 2, 0), ['1', '3']));
  expect(await refused(ben, fact(1, 'holds', during('command', 2, 0), ['3']))).toBe('marker-held-by-both');
  expect(await refused(ben, fact(1, 'holds', during('command', 2, 0), ['9']))).toBe('unknown-marker');
  expect(await refused(ben, fact(1, 'units-behind-lines', during('end', 3, 1), 1))).toBe('outside-its-round');
  await take(ben, { type: 'undo', key: '1:units-behind-lines:end:1:1' });
  expect(await totals()).toEqual([29, 0]);
  expect(await totals(`?at=${events[0].id}`)).toEqual([17, 4]);

  expect((await ana.refused('post', `${at}/close`, {})).code).toBe('battle-unfinished-conflict');
  await take(ben, { type: 'end', ending: { how: 'agreed' } });
  expect((await ana.refused('post', `${at}/close`, { totals: [29, 0] })).code).toBe('scores-moved-conflict');
  // Assassination adds 3, and the Captain's keywords came from the Order of Battle.
  await ana.post(`${at}/close`, { totals: [32, 0] });
  expect(await ben.get(battle)).toMatchObject({ status: 'awaiting-confirmation', forces: [{ vp: 32 }, { vp: 0 }] });
  expect(await refused(ben, { type: 'resume' })).toBe('scorecard-closed-conflict');
  expect(await l.standing(l.a)).toMatchObject({ wins: 0 });
  await ben.post(`${battle}/confirmation`);
  expect(await l.standing(l.a)).toMatchObject({ wins: 1 });

  expect((await ben.refused('post', `${at}/reopen`, { reason: 'Please' })).status).toBe(403);
  await organiser.post(`${at}/reopen`, { reason: 'Ana had conceded' });
  expect(await refused(ben, { type: 'resume' })).toBe('correction-forbidden');
  await take(organiser, { type: 'resume' });
  await take(organiser, { type: 'end', ending: { how: 'conceded', side: 0 } });
  await organiser.post(`${at}/close`, {});
  expect(await cleo.get(at)).toMatchObject({ status: 'closed', corrections: ['Ana had conceded'] });
  expect(await ben.get(battle)).toMatchObject({ status: 'confirmed', forces: [{ vp: 0 }, { vp: 60 }] });
  expect(await l.standing(l.a)).toMatchObject({ wins: 0, losses: 1 });
});

it('seals a secret choice, caps VP by round, and gives a concession the win', async () => {
  const { ana, ben } = l;
  const { at, battle, take, refused, totals, roll } = await scorecard('matched-11e');
  const { side: first } = (await roll(ben, 'first-turn')).events[1].data.step;
  expect(await refused(ana, { type: 'first-turn', side: 1 - first })).toBe('rolled-conflict');
  const mode = (side: number, value: string) => fact(side, 'secondary-mode', { step: 'setup' }, value);
  const sealed = await Promise.all([take(ana, mode(0, 'fixed')), take(ben, mode(1, 'tactical'))]);
  expect(sealed.map(({ events }) => events.length).sort()).toEqual([1, 3]);
  await take(ana, { type: 'turn', number: 1 });
  await take(ana, fact(0, 'primary-vp', during('start', 1, first), 20));
  await take(ana, fact(0, 'fixed-vp', during('start', 1, first), 4, 'Assassination'));
  expect(await totals()).toEqual([19, 0]);
  expect(await refused(ben, { type: 'end', ending: { how: 'conceded', side: 0 } })).toBe('side-forbidden');
  await take(ana, { type: 'end', ending: { how: 'conceded', side: 0 } });
  await ben.post(`${at}/close`, {});
  await ana.post(`${battle}/scores`, { scores: [l.scores(19, 0)[0], { ...l.scores(19, 0)[1], won: true }] });
  expect(await ana.get(battle)).toMatchObject({
    status: 'confirmed',
    forces: [{ outcome: 'loss' }, { outcome: 'win' }],
  });
});

it("plays an organiser's pack at the version that it began with, and takes losses from a report", async () => {
  const { ana, ben, organiser } = l;
  const packs = `${l.path}/mission-packs`;
  const upload = (text: string) => Buffer.from(text);
  const misspelt = EXAMPLE.replace('battleReady', 'battleRedy');
  expect((await organiser.refused('post', packs, upload(misspelt))).detail).toBe(
    'Line 7, battleRedy: It is not a known field. Did you mean battleReady?',
  );
  expect((await organiser.refused('post', packs, upload('#'.repeat(600_000)))).status).toBe(413);
  await organiser.post(packs, upload(EXAMPLE));
  expect((await organiser.refused('post', packs, upload(EXAMPLE))).code).toBe('pack-version-conflict');
  const nephilim = await ana.get(`${packs}/nephilim-9e`);
  expect((await organiser.refused('post', packs, upload(JSON.stringify(nephilim)))).code).toBe('pack-id-conflict');
  await organiser.post(packs, upload(JSON.stringify({ ...nephilim, id: 'our-nephilim' }, null, 2)));

  const { at, battle, take, totals } = await scorecard('harbour-war');
  await organiser.post(
    packs,
    upload(EXAMPLE.replace('version: 1', 'version: 2').replace('points: 3 }', 'points: 9 }')),
  );
  await take(ana, { type: 'army', side: 0, army: {} });
  await take(ana, { type: 'attacker', side: 1 });
  await take(ana, { type: 'zone', zone: 'a' });
  await take(ana, { type: 'first-turn', side: 0 });
  await take(ana, { type: 'turn', number: 1 });
  await take(ana, fact(0, 'beacons', during('end', 1, 0), ['3']));
  const { events } = await take(ben, { type: 'end', ending: { how: 'agreed' } });
  expect(await totals()).toEqual([3, 0]);
  const captain = { destroyed: true, outOfAction: table(4) };
  await ana.post(`${battle}/sides`, { report: report(l.a, { captain, squad: { kills: 2 } }), scores: l.scores(3, 0) });
  const lost = async (query = '') =>
    (await ben.get(at + query)).facts.flatMap(({ fromBattle, statement }: any) =>
      fromBattle ? `${statement.side} ${statement.value.unit}` : [],
    );
  expect(await lost()).toEqual(['0 Captain', '1 Reported kill 1', '1 Reported kill 2']);
  expect(await lost(`?at=${events[0].id}`)).toEqual([]);
  await ben.post(`${at}/close`, {});
  expect(await ben.get(battle)).toMatchObject({ status: 'confirmed' });
});

it("takes a kill from the battle's log, and gives it back on an undo", async () => {
  const { ana, ben, a, b } = l;
  const { battleId, battle, take, totals } = await scorecard('nephilim-9e');
  for (const side of [0, 1]) await take(l.organiser, { type: 'army', side, army: {} });
  await take(ana, { type: 'mission', mission: 'Recover the Relics' });
  await take(ana, { type: 'attacker', side: 0 });
  await take(ben, { type: 'zone', zone: 'b' });
  for (const side of [0, 1]) await take(l.organiser, { type: 'picks', side, secondaries: [] });
  await take(ana, { type: 'first-turn', side: 0 });
  for (const number of [1, 2, 3]) await take(ana, { type: 'turn', number });

  const log = `${battle}/log`;
  const act = (user: User, action: object) => user.post(`${log}/entries`, { action });
  const weapons = [{ name: 'Blade', kind: 'melee', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 }];
  const groups = [{ models: 1, wounds: 1, toughness: 4, save: 3 }];
  const field = (name: string) => ({ type: 'field', units: [{ key: name, name, leadership: 6, groups, weapons }] });
  await ana.post(log, { pack: 'core-10e' });
  await act(a.player, field('Duellist'));
  await act(b.player, field('Sentry'));
  await act(ana, { type: 'first-turn', first: a.forceId });
  for (let phase = 0; phase < 5; phase++) await act(ana, { type: 'next-phase' });
  const from = (await ana.get(log)).log.entries + 1;
  await act(ana, { type: 'attack', unit: 'Duellist', target: 'Sentry', weapons: [{ weapon: 'Blade' }] });
  for (const [user, die] of [
    [ana, 4],
    [ana, 4],
    [ben, 1],
  ] as const)
    await act(user, { type: 'throw', dice: [die] });
  await act(ben, { type: 'accept' });
  // Break Them 1, Grind Them Down 3.
  expect(await totals()).toEqual([4, 0]);
  await ana.post(`${log}/undo`, { from });
  await ben.post(`${log}/undo/consent`, { from });
  expect(await totals()).toEqual([0, 0]);

  const { entries } = await ben.get(`${l.path}/timeline?battle=${battleId}&play=false`);
  expect(entries.map(({ type }: any) => type)).toEqual(['BattleLogOpened', 'ScorecardOpened', 'BattleOpened']);
});

it("checks an entrant's submitted list once it is revealed, and not before", async () => {
  const { ana, ben, organiser, path } = l;
  await organiser.post(`${path}/seasons`, { name: 'Winter Open', kind: 'matched-play' });
  const enter = async (user: User, name: string) => ({
    forceId: (await user.post(`${path}/forces`, { name, faction: 'Orks' })).id,
  });
  const forces = [await enter(ana, 'Ash'), await enter(ben, 'Brass')];
  await ana.put(`${path}/entries/${forces[0].forceId}/list`, listOf('Moon Engine', 1000));
  const { at, take } = await scorecard('nephilim-9e', { size: 'incursion', forces });
  const onRecord = async () => (await ben.get(`${at}/choices`)).sides[0].onRecord;
  expect(await onRecord()).toBeUndefined();
  await eventually(() =>
    organiser.put(`${path}/entries/terms`, { deadline: new Date(Date.now() + 500).toISOString() }),
  );
  await eventually(async () => expect(await onRecord()).toMatchObject({ source: 'list' }));

  const step = { type: 'army', side: 0, army: { warlordTrait: true } };
  expect((await ana.refused('post', `${at}/steps`, { step })).detail).toBe(
    'Incursion allows 1000 points; the army has 1100.',
  );
  await take(ben, { type: 'size', size: 'Strike Force' });
  await take(ana, step);
  expect((await ben.get(at)).sides[0]).toMatchObject({
    army: { units: [{ name: 'Warden Captain', warlord: true }, { name: 'Moon Engine' }] },
    commandPoints: { starting: 5 },
  });
});
